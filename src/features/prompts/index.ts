import type { Feature } from '../../feature';
import type { PromptInfo, PromptOptions, PromptTarget } from './api';
import { Prompts } from './prompts';

export type { PadFamily, PromptInfo, PromptOptions, PromptTarget } from './api';

/** What `promptsFeature` adds to `this.inputSystem`. */
export interface PromptsMembers {
  /** What to press for an action or a binding, in words: `Space`, `Cross`, `Ctrl+S`. */
  label(target: PromptTarget, options?: PromptOptions): string;
  /** The same in parts, for drawing. */
  prompt(target: PromptTarget, options?: PromptOptions): PromptInfo;
}

/** Tells players what to press, in the words of the device in their hands. */
export const promptsFeature: Feature<Prompts> = {
  name: 'promptsFeature',
  setup: (input) => new Prompts(input),
  members: {
    label:
      (prompts): PromptsMembers['label'] =>
      (target, options) =>
        prompts.describe(target, options).label,
    prompt: (prompts) => prompts.describe.bind(prompts),
  },
};
