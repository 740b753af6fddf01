// Sending commands whose outcome a test depends on.
import assert from 'node:assert/strict';

/** Sends a command that must be accepted. */
export function must(game, command) {
  assert.deepEqual(game.send(command), { ok: true }, JSON.stringify(command));
}

/** Sends a command that must be refused for that reason, and must change nothing. */
export function mustRefuse(game, command, reason) {
  const before = game.hash();
  assert.match(game.send(command).reason ?? 'accepted', reason, JSON.stringify(command));
  assert.equal(game.hash(), before);
}
