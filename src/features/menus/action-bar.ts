import type { GameInput } from '../../feature';
import { promptsFeature, type PromptInfo } from '../prompts';
import type { ScreenBinding } from './screen-binding';
import { readLabel } from './screen-node';

/** One thing that the player can do just now. */
export interface ActionBarEntry {
  readonly label: string;
  /** What to press. On a touch screen it is empty, and the entry is there to be tapped. */
  readonly prompt: PromptInfo;
  readonly isBack: boolean;
  /** Has `invoke()`, and `progress` for a hold. */
  readonly binding: ScreenBinding;
}

/** `reachable` is in routing order. A binding is left out if an earlier one takes its press. */
export function actionBar(
  input: GameInput,
  reachable: ScreenBinding[],
  player: number | undefined,
): ActionBarEntry[] {
  const prompts = input.features.find(promptsFeature)!;
  const entries: ActionBarEntry[] = [];
  const taken = new Set<string>();
  for (const binding of reachable) {
    const { isBack, action, options } = binding;
    const { hold, consume = true } = options;
    const label = readLabel(options.label);
    const prompt = prompts.describe(prompts.bindingsOf(action.definition, { player }), { player });
    const key = `${!!hold} ${prompt.label || (isBack ? 'back' : label)}`;
    if (label && !taken.has(key) && (prompt.label || prompt.device === 'touch'))
      entries.push({ label, prompt, isBack, binding });
    if (consume) taken.add(key);
  }
  return entries.sort((a, b) => Number(a.isBack) - Number(b.isBack));
}
