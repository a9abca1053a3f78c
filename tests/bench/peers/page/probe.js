// How an empty scene tells the harness that it ran, and learns when to leave.

/** On `window`, since the harness and the engine's program are separate bundles. */
export const probe = (window.probe ??= {
  runs: 0,
  changes: 0,
  scene: 0,
  leave: false,
  /** An engine that changes scenes asynchronously puts its promise here. */
  pending: undefined,
});

/** Counts an update of scene 0 or 1, and says whether to go to the other. */
export function ran(scene = 0) {
  probe.runs++;
  if (scene !== probe.scene) probe.changes++;
  probe.scene = scene;
  return probe.leave;
}
