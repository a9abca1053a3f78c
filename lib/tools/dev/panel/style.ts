export const CSS = `
:host { all: initial }
@media print { :host { display: none } }
* { box-sizing: border-box; scrollbar-width: thin }
[hidden] { display: none !important }
p, pre { margin: 0 }
:focus-visible { outline: 2px solid #ffd166; outline-offset: 1px }

section {
  position: fixed; z-index: 2147483647; display: flex; flex-direction: column;
  left: calc(8px + var(--x) * (100% - 16px)); top: calc(8px + var(--y) * (100% - 16px));
  translate: calc(var(--x) * -100%) calc(var(--y) * -100%);
  width: max-content; max-width: min(360px, 100% - 16px); max-height: calc(100% - 16px);
  overflow: hidden auto; border: 1px solid #454a5e; border-radius: 8px; box-shadow: 0 4px 16px #0006;
  background: #181a24; color: #e8eaf2; color-scheme: dark; direction: ltr;
  font: 12px/1.4 system-ui, sans-serif; cursor: default; -webkit-user-select: none; user-select: none;
}
section.open { width: 360px }
section.low { flex-direction: column-reverse }
section:not(.open) :is(.controls, .inspector, #move), section.playing:not(.open) #time { display: none }

button {
  min-height: 26px; padding: 0 8px; border: 1px solid #565c73; border-radius: 5px; background: #2a2e3f;
  color: inherit; font: inherit; white-space: nowrap; cursor: pointer; touch-action: manipulation;
}
button:hover { background: #3a4057 }
button.main { border-color: #ffd166; background: #ffd166; color: #181a24; font-weight: 600 }
button.main:hover { background: #ffe09a }
button[aria-disabled=true] { opacity: .45; cursor: not-allowed }
.row { display: flex; flex-wrap: wrap; gap: 4px }
.row button { flex: auto }
.transport button { flex: 1 }
.transport .main { flex: 1.5 }

.bar { display: flex; flex: none; align-items: center; gap: 4px; padding: 2px }
.open .bar { padding: 4px; background: #20232f }
.right .bar { flex-direction: row-reverse }
.bar button { border-color: transparent; background: none }
.bar button:hover { background: #3a4057 }
#toggle { color: #ffd166; font-weight: 600 }
#toggle::before { content: ''; display: inline-block; width: 7px; height: 7px; margin-right: 6px; border-radius: 50%; background: #ffd166 }
.playing #toggle::before { background: #6ee7a0 }
.crashed #toggle::before { background: #ff7a90 }
#time { flex: 1; padding: 4px 6px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis;
  font-variant-numeric: tabular-nums; cursor: move; touch-action: none }

.controls { display: grid; flex: none; gap: 6px; padding: 8px 10px }
#hint { height: 2.8em; overflow: hidden; color: #aab0c5 }

#timeline { position: relative; height: 26px; margin: 0 3px; border-radius: 3px; cursor: ew-resize; touch-action: pan-y pinch-zoom }
.track, .ahead { position: absolute; inset: 6px 0; overflow: hidden; border-radius: 3px; background: #565c73 }
.track i { position: absolute; inset: 0; pointer-events: none; border-left: 1px solid #fff; background: hsl(var(--hue) 50% 52%) }
.ahead { left: var(--at); border-radius: 0; background: #181a2499 }
.thumb { position: absolute; inset: 0 auto 0 var(--at); width: 8px; margin-left: -4px;
  border: 1px solid #181a24; border-radius: 4px; background: #fff }

.messages { flex: none; max-height: 60vh; overflow: hidden auto }
.card { margin: 6px; padding: 6px 8px; border-left: 3px solid #ffd166; border-radius: 5px; background: #342e1f }
.card button { margin: 6px 4px 0 0 }
.settling { opacity: .7 }
.crash { border-color: #ff7a90; background: #3d1c28 }
.copy { border-color: #8ecbff; background: #1d2c3f }
.text { white-space: pre-wrap; overflow-wrap: anywhere; cursor: text; -webkit-user-select: text; user-select: text }
.advice { margin-top: 4px; color: #dcc3ca }
#place { color: #ffd166 }
#copy { max-height: 130px; margin-top: 4px; padding: 4px; overflow: auto; background: #181a24; -webkit-user-select: all; user-select: all }
#place, code, #copy, #stack, .tree { font-family: ui-monospace, Menlo, Consolas, monospace; font-size: 11.5px }

.inspector { display: flex; flex: 0 100 auto; flex-direction: column; min-height: 90px; border: solid #2f3345; border-width: 1px 0 }
#stack { flex: none; padding: 6px 10px 2px; overflow-wrap: anywhere }
.caption { padding: 2px 10px; color: #aab0c5 }
/* Its height is fixed, so that a row stays under the pointer when a branch opens. */
#trees { height: min(240px, 30vh); padding: 2px 0 6px; overflow: hidden auto; outline-offset: -2px }
.tree :is(p, summary) { padding: 2px 8px 2px 22px; overflow-wrap: anywhere; outline-offset: -2px }
.tree :is(p, summary):hover { background: #20232f }
.tree summary { padding-left: 10px; cursor: pointer }
.tree details > div { margin-left: 12px }
.tree .object { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
.tree b { color: #d3b8ff; font-weight: 400 }
.tree span { color: #aab0c5 }
.tree :is(.number, .bigint, .boolean) span { color: #8ecbff }
.tree .string span { color: #a5e8b0 }

@media (max-width: 500px) { #trees { height: 130px } }
@media (pointer: coarse) {
  button, #timeline { min-height: 36px }
  .tree :is(p, summary) { padding-block: 6px }
}
/* Where little fits, the messages come before the buttons. */
@media (max-height: 440px) {
  section.low { flex-direction: column }
  .bar, .messages { order: -1; max-height: none }
}
@media (forced-colors: active) { #timeline { forced-color-adjust: none } }
`;
