import type {
  ActionDefinition,
  ActionRef,
  BindingList,
  FeatureId,
  InputDevice,
} from '../../feature';

/** Whose names a pad's buttons go by. */
export type PadFamily = 'xbox' | 'playstation' | 'switch';

/** What to show a prompt for: an action, or bindings. A string is always a binding. */
export type PromptTarget = Exclude<ActionRef, string> | BindingList;

/** Options for `inputSystem.label` and `inputSystem.prompt`. */
export interface PromptOptions {
  /** Goes by this player's device and bindings. @defaultValue whoever gave the last input */
  player?: number;
  /** @defaultValue the device in use */
  device?: InputDevice;
  /** @defaultValue that of the pad in use */
  family?: PadFamily;
}

/** What to press for something, on one device. */
export interface PromptInfo {
  readonly device: InputDevice;
  readonly family: PadFamily;
  /** Such as `Ctrl+S`, `Cross` or `WASD`. Empty if the device has no way to do it. */
  readonly label: string;
  /** Each key or button in the label. `control` is empty for an on-screen control. */
  readonly parts: readonly { readonly control: string; readonly label: string }[];
  /** `+` between the parts of a chord, and `/` between directions. */
  readonly separator: string;
}

/** What other features may use of the prompts. */
export interface PromptsApi {
  /** As `inputSystem.prompt`. */
  describe(target: PromptTarget, options?: PromptOptions): PromptInfo;
  /** The words that players know one control by, such as `A` for `Pad.South`. @defaultValue family 'xbox' */
  controlLabel(name: string, family?: PadFamily): string;
  /** Makes prompts on a touch screen name an action by what `labelOf` gives: the on-screen control that works it. */
  supplyOnScreenLabels(labelOf: (action: ActionDefinition) => string | undefined): void;
}

export const promptsId: FeatureId<PromptsApi> = { name: 'promptsFeature' };
