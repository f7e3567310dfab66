import { viewFeature, type Feature } from '../../feature';
import { oneOf } from '../../util/checks';
import { promptsId } from '../prompts/api';
import { rebindingId } from '../rebinding/api';
import { Dpad } from './dpad';
import type { FeedKeysOptions, KeyFeed, KeySources } from './feed-keys';
import { Joystick } from './joystick';
import type { DpadOptions, JoystickOptions, TouchButtonOptions } from './options';
import { TouchButton } from './touch-button';
import { TouchControls, type TouchArea } from './touch-controls';
import type { TouchWidget } from './touch-widget';

export { Dpad, Joystick, TouchButton };
export type { DpadOptions, FeedKeysOptions, KeyFeed, KeySources, TouchWidget };
export type { KeySource } from './feed-keys';
export type { FeedTarget } from './feed';
export type { Skin } from './look';
export type { JoystickOptions, PhaseOptions, TouchButtonOptions, WidgetOptions } from './options';
export type { PlacementOptions } from './placement';
export type { StickOptions } from './stick';
export type { StickPhase } from './joystick';

/** What `touchControlsFeature` adds to `this.inputSystem`. */
export interface TouchControlsMembers {
  /** The sticks, d-pads and touch buttons of all scenes. */
  readonly touchControls: readonly TouchWidget[];
  /**
   * Presses Phaser's own keys, in every scene, for as long as this scene runs:
   * `feedKeys({ Arrows: 'Pad.LeftStick', Space: 'Pad.South' })`.
   */
  feedKeys(keys: KeySources, options?: FeedKeysOptions): KeyFeed;
}

/** What `touchControlsFeature` adds to `inputSystem.configure`. */
export interface TouchControlsConfig {
  /** With `parent`, a thumb beside the canvas works the nearest stick or d-pad. @defaultValue 'canvas' */
  touchArea?: TouchArea;
}

/** What `touchControlsFeature` adds to `this.add`. */
export interface TouchControlsFactories {
  /** Adds a virtual joystick. */
  joystick(options?: JoystickOptions): Joystick;
  /** Adds an on-screen d-pad. */
  dpad(options?: DpadOptions): Dpad;
  /** Adds an on-screen button. */
  touchButton(options?: TouchButtonOptions): TouchButton;
}

/** On-screen sticks, d-pads and buttons, and `feedKeys`. */
export const touchControlsFeature: Feature<TouchControls> = {
  name: 'touchControlsFeature',
  needs: [viewFeature],
  worksWith: [promptsId, rebindingId],
  setup: (input) => new TouchControls(input),
  members: {
    touchControls: (controls) => controls.widgets,
    feedKeys: (controls, scene) => (keys: KeySources, options?: FeedKeysOptions) =>
      controls.keyFeeder.add(scene, keys, options),
  },
  options: {
    touchArea: {
      rule: oneOf('canvas', 'parent'),
      apply: (controls, area) => controls.setTouchArea(area),
    },
  },
  factories: { joystick: Joystick, dpad: Dpad, touchButton: TouchButton },
};
