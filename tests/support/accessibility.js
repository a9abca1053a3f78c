// What a screen reader would find in a page, and what axe-core makes of it.
import axe from 'axe-core';

/**
 * Returns axe-core's violations, each as its rule and its elements. It checks the whole page, or what
 * the selector `within` matches. `skip` names rules to leave out.
 *
 * @example
 * assert.equal(await violationsIn(page), []);
 */
export async function violationsIn(page, { within, skip = [] } = {}) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (selector, rules) => window.axe.run(selector ?? document, { rules }),
    within,
    Object.fromEntries(skip.map((rule) => [rule, { enabled: false }])),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

const ROLES = /^(application|menu|menuitem|button|textbox|progressbar|alert)$/;

/** Chromium only: calls `use` with the controls in the accessibility tree, in reading order. */
async function withControls(page, use) {
  const client = await page.createCDPSession();
  try {
    const { nodes } = await client.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const walk = (node) =>
      node ? [node, ...node.childIds.flatMap((id) => walk(byId.get(id)))] : [];
    const controls = walk(nodes[0]).filter(
      ({ ignored, role }) => !ignored && ROLES.test(role.value),
    );
    return await use(controls, client);
  } finally {
    await client.detach();
  }
}

const propertyOf = (node, wanted) => node.properties.find(({ name }) => name === wanted)?.value;

/** Chromium only: a line for each control, such as `menuitem Play (selected)` or `textbox Name = Al`. */
export const accessibleControls = (page) =>
  withControls(page, (controls) => {
    const active = controls
      .filter((node) => propertyOf(node, 'focused')?.value)
      .map((node) => propertyOf(node, 'activedescendant')?.relatedNodes[0].backendDOMNodeId);
    return controls.map((node) =>
      [
        node.role.value,
        node.name.value,
        node.value && `= ${node.value.value}`,
        active.includes(node.backendDOMNodeId) && '(selected)',
        propertyOf(node, 'disabled')?.value && '(disabled)',
      ]
        .filter(Boolean)
        .join(' '),
    );
  });

/** Chromium only: finds a button or an item by its name in the tree, and clicks it as a screen reader does. */
export const activate = (page, name) =>
  withControls(page, async (controls, client) => {
    const node = controls.find(
      (each) => each.name.value === name && /^(button|menuitem)$/.test(each.role.value),
    );
    if (!node) throw new Error(`The accessibility tree has no button or item "${name}"`);
    const { object } = await client.send('DOM.resolveNode', {
      backendNodeId: node.backendDOMNodeId,
    });
    await client.send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function () { this.click(); }',
    });
  });
