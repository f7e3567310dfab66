import type { Control } from '../devices/controls';
import type { Receiver } from './compiled-binding';
import { Pad, isAfter, type ControlState } from './device';

const HISTORY_LENGTH = 128;

interface PastPress {
  state: ControlState;
  pressId: number;
}

/** The latest presses and releases of buttons, which sequences are matched against. */
export class SequenceHistory {
  /** What was held just after each change. A release has no `press`. */
  private readonly changes: { time: number; press?: PastPress; held: PastPress[] }[] = [];

  /**
   * Notes that a button has gone down or come up. One poll of a pad has no order, so this returns
   * that poll's earlier presses, which may now end a sequence.
   */
  record(changed: ControlState, active: ControlState[], time: number): ControlState[] {
    const { changes } = this;
    const held = active
      .filter((state) => state.down)
      .map((state) => ({ state, pressId: state.pressId }));
    const press = held.find(({ state }) => state === changed);
    const last = changes.at(-1);
    // Two directions that come up together never leave one of them held alone.
    if (!press && !last?.press && last?.time === time) changes.pop();
    const samePoll: ControlState[] = [];
    for (let i = changes.length - 1; i >= 0 && changes[i].time === time; i--) {
      const earlier = changes[i].press?.state;
      if (earlier?.device === changed.device && changed.device instanceof Pad)
        samePoll.unshift(earlier);
    }
    if (changes.push({ time, press, held }) > HISTORY_LENGTH) changes.shift();
    return samePoll;
  }

  /**
   * The number of steps, if they lead up to this press of `end`. A fraction is added, so that of
   * two sequences as long, the one that was finished later is the more specific.
   */
  match(receiver: Receiver, end: ControlState, now: number): number | undefined {
    const { steps, within } = receiver.sequence!;
    const counts = (press: PastPress): boolean =>
      isAfter(press, receiver.since(press.state)) &&
      !receiver.refusal(press.state) &&
      (press.state !== end || press.pressId !== end.pressId);
    let step = steps.length - 1;
    let score = steps.length;
    let laterStep: Control[] = [];
    let laterStepTime = now;

    for (let i = this.changes.length - 1; i >= 0 && step >= 0; i--) {
      const { time, press, held } = this.changes[i];
      if (press && !counts(press)) continue;
      const pressed = press?.state.control;
      const isHeld = (control: Control): boolean =>
        held.some((it) => it.state.control === control && counts(it));
      const found = steps[step].find((controls) => {
        if (!controls.every(isHeld)) return false;
        // From "down+forward" to "forward", what happens is that down comes up.
        const dropped = (steps[step - 1] ?? [])
          .filter((before) => controls.every((it) => before.includes(it)))
          .flatMap((before) => before.filter((it) => !controls.includes(it)));
        const beginsHere = pressed ? controls.includes(pressed) : dropped.length;
        return !dropped.some(isHeld) && (beginsHere || !step);
      });
      if (found) {
        // The first step may be held for any time, so it counts from the change that followed.
        if (laterStepTime - (step ? time : now) > within) return;
        if (step-- === steps.length - 1) score += i / HISTORY_LENGTH;
        laterStep = found;
        laterStepTime = time;
      } else if (pressed && !(laterStep.length > 1 && laterStep.includes(pressed))) return;
      now = time;
    }
    return step < 0 ? score : undefined;
  }
}
