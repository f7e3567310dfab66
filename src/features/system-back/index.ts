import type { Feature } from '../../feature';
import { BOOLEAN } from '../../util/checks';
import { menusId } from '../menus/api';
import { SystemBack } from './system-back';

/** What `systemBackFeature` adds to `this.inputSystem`. */
export interface SystemBackMembers {
  /**
   * Passes on a Back from an app shell such as Capacitor. If it returns false, nothing wants it,
   * and the app should exit.
   */
  systemBack(): boolean;
}

/** What `systemBackFeature` adds to `configure`. */
export interface SystemBackConfig {
  /** Lets the browser's Back close screens. @defaultValue false */
  browserBack?: boolean;
}

/** The control `System.Back`: the Back button of a phone, an app shell or the browser. */
export const systemBackFeature: Feature<SystemBack> = {
  name: 'systemBackFeature',
  worksWith: [menusId],
  setup: (input) => new SystemBack(input),
  members: { systemBack: (back) => () => back.report('call') },
  options: {
    browserBack: { rule: BOOLEAN, apply: (back, enabled: boolean) => back.useHistory(enabled) },
  },
};
