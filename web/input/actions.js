// What a key or a button does. Each is named as in bindings.js.
import { orderedTools } from '../hud/dock.js';
import { isScenery } from '../hud/lab-bench.js';
import { showToast } from '../hud/notices.js';
import { closePanel, togglePanel } from '../hud/panels.js';
import { hideTooltip } from '../hud/tooltip.js';
import { changeSettings, settings } from '../settings.js';
import { TOOL_KEY_COUNT } from './bindings.js';

/** The others would reach the game behind the bench, from a panel that lies over it. */
const BENCH_ALLOWS = ['menu', 'help', 'mute'];

/** The event, if there is one, says where a refusal is shown. @typedef {Record<string, (event?: Event) => unknown>} Actions */

/** @param {import('../hud/link.js').Link} link @param {import('../bench/bench.js').Bench} bench @returns {Actions} */
export function createActions(link, bench) {
  /** @param {import('../hud-model.js').Command} command @param {Event} [event] */
  const send = (command, event) => link.send(command, event?.currentTarget);

  /** @param {import('../hud-model.js').Tool | undefined} tool */
  function choose(tool) {
    if (!tool) return;
    const control = document.querySelector(`.tool[data-tool="${CSS.escape(tool.key)}"]`);
    if (link.send({ type: 'tool', key: tool.key }, control)) link.hud.tool = tool.key;
  }

  /** @param {number} step */
  function cycleTools(step) {
    const tools = orderedTools(link.hud).filter((tool) => tool.enabled !== false);
    choose(tools.at((tools.findIndex((tool) => tool.key === link.hud.tool) + step) % tools.length));
  }

  // Toggles note their new state at once, because a second press may come before the next frame.
  /** @type {Actions} */
  const actions = {
    pause() {
      link.hud.paused = !link.hud.paused;
      send({ type: 'pause', on: link.hud.paused });
    },
    speed() {
      const doubled = 2 * (link.hud.speed ?? 1);
      link.hud.speed = doubled > (link.hud.fastest ?? 2) ? 1 : doubled;
      send({ type: 'speed', value: link.hud.speed });
    },
    undo: (event) => send({ type: 'undo' }, event),
    redo: (event) => send({ type: 'redo' }, event),
    nextTool: () => cycleTools(1),
    previousTool: () => cycleTools(-1),
    showGoal: () => link.hud.goal && send({ type: 'showGoal' }),
    goalAction: () => !link.hud.challenge && link.hud.goal?.action && send(link.hud.goal.action.command),
    home: (event) => send({ type: 'flyHome' }, event),
    rise: () => link.hud.depth && send({ type: 'flyTo', depth: link.hud.depth - 1 }),
    evolve: () => link.hud.offers && togglePanel('evolutions'),
    bench: () => link.hud.canDesign && bench.open(),
    help: () => togglePanel('help'),
    randomise: () => isScenery(link.hud) && send({ type: 'action', key: 'randomise' }),
    mute() {
      changeSettings({ muted: !settings.muted });
      showToast({ title: settings.muted ? 'Sound off' : 'Sound on' });
    },
    menu() {
      if (hideTooltip() || closePanel()) return;
      if (link.hud.inspected) send({ type: 'closeInspect' });
      else togglePanel('menu');
    },
  };
  for (let i = 0; i < TOOL_KEY_COUNT; i++) actions[`tool${i + 1}`] = () => choose(orderedTools(link.hud)[i]);
  for (const [name, act] of Object.entries(actions)) {
    if (!BENCH_ALLOWS.includes(name)) actions[name] = (event) => bench.isOpen() || act(event);
  }
  return actions;
}
