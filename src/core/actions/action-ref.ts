import { fold, unknownName } from '../../util/names';
import { declaredMaps, declaredNames } from './action-map';
import type { ActionDefinition } from './definition';

/** A live action, its definition in a map, or its name as `map.action`. */
export type ActionRef = { readonly definition: ActionDefinition } | ActionDefinition | string;

/** The definition behind any way of naming an action. */
export function definitionOf(action: ActionRef): ActionDefinition {
  if (typeof action !== 'string') {
    const definition = action && 'definition' in action ? action.definition : action;
    if (!definition?.id) throw new Error('Expected an action of an action map, such as hero.jump.');
    return definition;
  }
  const [mapName] = action.split('.');
  const map = declaredMaps.get(fold(mapName));
  if (!map) throw unknownName('action map', mapName, declaredNames());
  const definitions = Object.values(map.actions);
  const found = definitions.find(({ id }) => fold(id) === fold(action));
  if (found) return found;
  const ids = definitions.map(({ id }) => id);
  throw unknownName('action', action, ids);
}

/** For arguments that take an action or bindings: the action, if that is what was given. */
export const actionIn = (target: unknown): ActionDefinition | undefined =>
  'definition' in Object(target) || 'defaults' in Object(target)
    ? definitionOf(target as ActionRef)
    : undefined;
