import type { Pipeline } from '../../core/pipeline/pipeline';
import type { PromptInfo } from '../prompts/prompts';
import type { ScreenBinding } from './screen-binding';

/** One thing that the player can do just now. */
export interface ActionBarEntry {
  readonly label: string;
  /** What to press. On a touch screen it is empty, and the entry is there to be tapped. */
  readonly prompt: PromptInfo;
  readonly isBack: boolean;
  /** Has `invoke()`, and `progress` for a hold. */
  readonly binding: ScreenBinding;
}

/** Lists labelled bindings, given in routing order, but none whose press an earlier one takes. */
export function actionBar(
  { prompts, bindings }: Pipeline,
  reachable: ScreenBinding[],
  player: number | undefined,
): ActionBarEntry[] {
  const entries: ActionBarEntry[] = [];
  const taken = new Set<string>();
  for (const binding of reachable) {
    const { isBack, action, options } = binding;
    const { label, hold, consume = true } = options;
    const prompt = prompts.describe(bindings.current(action.definition), { player });
    const key = `${!!hold} ${prompt.label || (isBack ? 'back' : label)}`;
    if (label && !taken.has(key) && (prompt.label || prompt.device === 'touch'))
      entries.push({ label, prompt, isBack, binding });
    if (consume) taken.add(key);
  }
  return entries.sort((a, b) => Number(a.isBack) - Number(b.isBack));
}
