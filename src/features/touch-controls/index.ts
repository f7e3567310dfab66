import { viewFeature, type Feature } from '../../feature';
import { promptsId } from '../prompts/api';
import { rebindingId } from '../rebinding/api';
import { Joystick } from './joystick';
import type { JoystickOptions, TouchButtonOptions } from './options';
import { TouchButton } from './touch-button';
import { TouchControls } from './touch-controls';
import type { TouchWidget } from './touch-widget';

export { Joystick, TouchButton };
export type { TouchWidget };
export type { FeedTarget } from './feed';
export type { Skin } from './look';
export type { JoystickOptions, PhaseOptions, TouchButtonOptions, WidgetOptions } from './options';
export type { PlacementOptions } from './placement';
export type { StickOptions } from './stick';
export type { StickPhase } from './joystick';

/** What `touchControlsFeature` adds to `this.inputSystem`. */
export interface TouchControlsMembers {
  /** The sticks and touch buttons of all scenes. */
  readonly touchControls: readonly TouchWidget[];
}

/** What `touchControlsFeature` adds to `this.add`. */
export interface TouchControlsFactories {
  /** Adds a virtual joystick. */
  joystick(options?: JoystickOptions): Joystick;
  /** Adds an on-screen button. */
  touchButton(options?: TouchButtonOptions): TouchButton;
}

/** On-screen sticks and buttons. */
export const touchControlsFeature: Feature<TouchControls> = {
  name: 'touchControlsFeature',
  needs: [viewFeature],
  worksWith: [promptsId, rebindingId],
  setup: (input) => new TouchControls(input),
  members: { touchControls: (controls) => controls.widgets },
  factories: { joystick: Joystick, touchButton: TouchButton },
};
