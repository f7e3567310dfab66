import type { ControlState, GameInput, PointerSharer, WheelTurn } from '../../feature';
import { enlist } from '../../util/list';
import type { Point } from '../../util/math';
import type { Gesture, GestureClient, GestureName } from './gesture';
import { DEFAULTS, type GestureOptions } from './options';
import { Recogniser } from './recogniser';
import { WheelSwipes } from './wheel-swipes';

const CONTROLS: Record<GestureName, string> = {
  tap: 'Gesture.Tap',
  doubletap: 'Gesture.DoubleTap',
  longpress: 'Gesture.LongPress',
  flick: 'Gesture.Flick',
  pan: 'Gesture.Pan',
  pinch: 'Gesture.Pinch',
  rotate: 'Gesture.Rotate',
};

/** Writes gestures to the `Gesture.*` controls, for bindings. */
function bindingsClient(input: GameInput, isLive: () => boolean): GestureClient {
  const { processor, devices } = input;
  const stateOf = ({ name }: Gesture): ControlState => devices.stateOf(CONTROLS[name]);
  const change = { dx: 0, dy: 0 };
  return {
    isLive,
    covers: () => Object.values(CONTROLS).some((name) => input.wouldTake(name)),
    wantsPair: () => input.wouldTake(CONTROLS.pinch) || input.wouldTake(CONTROLS.rotate),
    report(gesture, eventId): void {
      const state = stateOf(gesture);
      change.dx = gesture.dx + gesture.deltaScale + gesture.deltaAngle;
      change.dy = gesture.dy;
      if (eventId) processor.repeatPress(state, eventId);
      else if (state.control.relative) processor.add(state, change);
      else processor.pulse(state, Math.cos(gesture.angle), Math.sin(gesture.angle));
    },
    finish: (gesture, cancelled) => cancelled && processor.cancel(stateOf(gesture)),
  };
}

/** Every recogniser of a game: one for the bindings, and one for each scene or tag that asked. */
export class Recognisers implements PointerSharer {
  private readonly thresholds = { ...DEFAULTS };
  private readonly all: Recogniser[] = [];
  /** Nothing runs on each frame until some recogniser has been given a pointer. */
  private isRunning = false;

  constructor(private readonly input: GameInput) {
    const { hearing } = input;
    this.add(bindingsClient(input, () => hearing.pointersReachGame));
    // A menu's bindings have their own, so that no gesture carries into a menu or out of it.
    this.add(bindingsClient(input, () => hearing.isCovered && !hearing.isGrabbed));
    input.pointerRouter.addSharer(this);
    input.on('reset', () => this.all.forEach((recogniser) => recogniser.forget()));
    input.on('refresh', () => this.all.forEach((it) => it.isLive() || it.forget()));
  }

  configure(options: GestureOptions): void {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const { wheelSwipes } = Object.assign(this.thresholds, Object.fromEntries(given));
    this.input.pointers.wheelPresses = wheelSwipes ? new WheelSwipes() : undefined;
  }

  /** Returns the function that takes it away again. */
  add(client: GestureClient): () => void {
    const recogniser = new Recogniser(this.input, this.thresholds, client);
    const delist = enlist(this.all, recogniser);
    return () => {
      recogniser.forget();
      delist();
    };
  }

  contendersAt(point: Point): Recogniser[] {
    const found = this.all.filter(({ client }) => client.isLive() && client.covers(point));
    if (found.length && !this.isRunning) {
      this.isRunning = true;
      this.input.on('update', () => {
        for (let i = 0; i < this.all.length; i++) this.all[i].report();
      });
    }
    return found;
  }

  pinchTakerAt(point: Point): ((turn: WheelTurn) => void) | undefined {
    const takers = this.contendersAt(point).filter(({ client }) => client.wantsPair());
    return takers.length ? (turn): void => takers.forEach((it) => it.zoom(turn)) : undefined;
  }
}
