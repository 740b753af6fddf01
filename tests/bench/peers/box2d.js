// Box2D v3 with SIMD, on one thread, at its recommended four substeps.
import createBox2D from 'box2d3-wasm';
import { DRAG, DT } from '../yardstick.js';
import { drive, wallOf } from './dish.js';

const SUBSTEPS = 4;

function addWall(b2, world, scene) {
  const ground = b2.b2CreateBody(world, b2.b2DefaultBodyDef());
  const shape = b2.b2DefaultShapeDef();
  const segment = new b2.b2Segment();
  wallOf(scene).forEach((corner, i, corners) => {
    const next = corners[(i + 1) % corners.length];
    segment.point1.Set(corner.x, corner.y);
    segment.point2.Set(next.x, next.y);
    b2.b2CreateSegmentShape(ground, shape, segment);
  });
}

function addDiscs(b2, world, { count, x, y, r }) {
  const body = b2.b2DefaultBodyDef();
  body.type = b2.b2BodyType.b2_dynamicBody;
  body.linearDamping = DRAG;
  const shape = b2.b2DefaultShapeDef();
  shape.material.friction = 0;
  const circle = new b2.b2Circle();
  return Array.from({ length: count }, (_, i) => {
    body.position.Set(x[i], y[i]);
    circle.radius = r[i];
    shape.density = 1 / (Math.PI * r[i] * r[i]);
    const id = b2.b2CreateBody(world, body);
    b2.b2CreateCircleShape(id, shape, circle);
    return id;
  });
}

export async function box2d(scene) {
  const b2 = await createBox2D();
  const settings = b2.b2DefaultWorldDef();
  settings.gravity.Set(0, 0);
  settings.enableSleep = false;
  const world = b2.b2CreateWorld(settings);
  addWall(b2, world, scene);
  const bodies = addDiscs(b2, world, scene);
  const force = new b2.b2Vec2(0, 0);
  return drive(scene, {
    step: () => b2.b2World_Step(world, DT, SUBSTEPS),
    push(i, x, y) {
      force.Set(x, y);
      b2.b2Body_ApplyForceToCenter(bodies[i], force, true);
    },
    position(i) {
      const point = b2.b2Body_GetPosition(bodies[i]);
      const position = [point.x, point.y];
      point.delete();
      return position;
    },
  });
}
