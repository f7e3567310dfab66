import type { CoreEvents } from './core/pipeline/events';
import { createInputSystem } from './create-input-system';
import { cursorFeature, type CursorFactories } from './features/cursor';
import { dragFeature, type DragMembers, type DragFactories } from './features/drag';
import { gesturesFeature, type GesturesConfig, type GesturesMembers } from './features/gestures';
import {
  menusFeature,
  type MenusMembers,
  type MenusFactories,
  type MenusConfig,
} from './features/menus';
import { playersFeature, type PlayersMembers, type PlayersEvents } from './features/players';
import { promptsFeature, type PromptsMembers } from './features/prompts';
import {
  rebindingFeature,
  type RebindingMembers,
  type RebindingConfig,
  type RebindingEvents,
} from './features/rebinding';
import { scopesFeature, type ScopesMembers } from './features/scopes';
import {
  systemBackFeature,
  type SystemBackMembers,
  type SystemBackConfig,
} from './features/system-back';
import { tiltFeature, type TiltMembers } from './features/tilt';
import {
  touchControlsFeature,
  type TouchControlsMembers,
  type TouchControlsFactories,
  type TouchControlsConfig,
} from './features/touch-controls';
import type { AnyFeature } from './phaser/feature';
import type { CoreConfig } from './phaser/game-input';
import type { InputSystem } from './phaser/plugin';
import type { ViewMembers } from './phaser/view';
import { viewFeature } from './phaser/view-feature';

/** Every built-in feature. To add your own: `createInputSystem(...allFeatures, myFeature)`. */
export const allFeatures: readonly AnyFeature[] = [
  cursorFeature,
  dragFeature,
  gesturesFeature,
  menusFeature,
  playersFeature,
  promptsFeature,
  rebindingFeature,
  scopesFeature,
  systemBackFeature,
  tiltFeature,
  touchControlsFeature,
  viewFeature,
];

/** Game-wide settings, for `inputSystem.configure`. Those left out stay as they are. */
export interface InputSystemConfig
  extends
    CoreConfig,
    GesturesConfig,
    MenusConfig,
    RebindingConfig,
    SystemBackConfig,
    TouchControlsConfig {}

/** Everything that `inputSystem.on` can listen for. */
export interface InputEvents extends CoreEvents, PlayersEvents, RebindingEvents {}

/** What the plugin adds to `this.add`. */
export interface InputSystemFactories
  extends CursorFactories, DragFactories, MenusFactories, TouchControlsFactories {}

/** `this.inputSystem`. Using a member whose feature is missing throws, and names that feature. */
export interface InputSystemPlugin
  extends
    InputSystem<InputSystemConfig, InputEvents>,
    DragMembers,
    GesturesMembers,
    MenusMembers,
    PlayersMembers,
    PromptsMembers,
    RebindingMembers,
    ScopesMembers,
    SystemBackMembers,
    TiltMembers,
    TouchControlsMembers,
    ViewMembers {}

/** The plugin with every feature. */
export const InputSystemPlugin = createInputSystem(...allFeatures);
