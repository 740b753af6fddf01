// Rapier with SIMD, at its default settings.
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { DRAG, DT } from '../yardstick.js';
import { drive, wallOf } from './dish.js';

export async function rapier(scene) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  world.timestep = DT;
  wallOf(scene).forEach((corner, i, corners) => {
    world.createCollider(
      RAPIER.ColliderDesc.segment(corner, corners[(i + 1) % corners.length]).setFriction(0),
    );
  });
  const bodies = Array.from({ length: scene.count }, (_, i) => {
    const shape = RAPIER.RigidBodyDesc.dynamic().setTranslation(scene.x[i], scene.y[i]);
    const body = world.createRigidBody(shape.setLinearDamping(DRAG).setCanSleep(false).lockRotations());
    world.createCollider(RAPIER.ColliderDesc.ball(scene.r[i]).setMass(1).setFriction(0), body);
    return body;
  });
  return drive(scene, {
    step: () => world.step(),
    push(i, x, y) {
      bodies[i].resetForces(false);
      bodies[i].addForce({ x, y }, false);
    },
    position(i) {
      const { x, y } = bodies[i].translation();
      return [x, y];
    },
  });
}
