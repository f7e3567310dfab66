export { InputSystemPlugin, inputSystemOf } from './phaser/plugin';
export type { InputSystemConfig } from './phaser/config';
export type { InputSystemFactories } from './phaser/factories';
export type { GestureArea } from './phaser/scene-input';

export { actionMap } from './core/actions/action-map';
export type { ActionMap, Definitions } from './core/actions/action-map';
export type { ActionRef } from './core/actions/action-ref';
export { axis, button, vector } from './core/actions/definition';
export type { ActionDefinition } from './core/actions/definition';
export type { Binding, BindingList, Chord, Composite, Part } from './core/actions/binding';
export { deviceOf } from './core/actions/combinations';
export type { InputDevice } from './core/actions/combinations';
export type { PadFamily } from './features/prompts/labels';
export type {
  ActionOptions,
  AnalogOptions,
  ButtonOptions,
  ValueModifier,
} from './core/actions/options';
export type { Trigger, TriggerInput } from './core/actions/triggers';
export type { Bindings, SetOptions } from './features/rebinding/bindings';
export type { CaptureOptions, CaptureResult } from './features/rebinding/capture';
export type { Conflict, ConflictPolicy } from './features/rebinding/conflicts';
export type { BindingsProblem } from './features/rebinding/problem';
export { directionsOf } from './features/rebinding/slots';
export type { TouchLayout } from './features/rebinding/touch-layout';

export type { ControlName, Modifier } from './core/devices/control-names';
export type { DeviceKind, Shape } from './core/devices/controls';
export type { DeviceEvent, DeviceEventType, DeviceQueue } from './core/devices/device-queue';
export type { Devices } from './core/pipeline/devices';

export { Action } from './core/pipeline/action';
export type { ActionEvent } from './core/pipeline/action';
export type { GameEvents, InputEvents, MouseState, PointerEvents } from './core/pipeline/events';
export { InputHandle } from './core/pipeline/handle';
export type { ActionsOf, HandleOptions } from './core/pipeline/handle';
export type { Refusal } from './core/pipeline/compiled-binding';
export type { JoinOptions, Players, RumbleOptions } from './features/players/players';
export type { PadInfo } from './features/players/assignments';
export type { Contender } from './core/pointers/pointers';
export type { PromptInfo, PromptOptions, PromptTarget } from './features/prompts/prompts';
export type { Outcome, RouteReport, RouteStep } from './core/pipeline/route-report';
export type { Press } from './core/pipeline/device';
export type { TouchRecord } from './core/pointers/touch';

export type {
  ContinuousGesture,
  Gesture,
  GestureEvent,
  GestureName,
  InstantGesture,
} from './features/gestures/gesture';
export type { Gestures } from './features/gestures/gestures';

export { Joystick } from './features/touch-controls/joystick';
export { TouchButton } from './features/touch-controls/touch-button';
export type {
  JoystickOptions,
  TouchButtonOptions,
  WidgetOptions,
} from './features/touch-controls/options';
export type { Skin } from './features/touch-controls/skin';
export type { TouchWidget } from './features/touch-controls/touch-widget';
export type { FeedTarget } from './features/touch-controls/feed';
export type { PhaseOptions, StickPhase } from './features/touch-controls/phases';
export type { PlacementOptions } from './features/touch-controls/placement';
export type { StickOptions } from './features/touch-controls/stick';

export { Screen } from './features/menus/screen';
export type { ScreenOptions } from './features/menus/screen-options';
export type { FocusRingStyle } from './features/menus/focus-ring';
export type { Pauses } from './features/menus/pauses';
export type { Transition } from './features/menus/transition';
export type { RoutingHook, UI, UIEvents } from './features/menus/ui';
export type { Confirm, FocusItem, ItemOptions } from './features/menus/focus-item';
export { menuControls } from './features/menus/menu-controls';
export type { Direction } from './features/menus/navigation';
export type { ActionBarEntry } from './features/menus/action-bar';
export type { BindOptions, Bindable, ScreenBinding } from './features/menus/screen-binding';
export type { Layer, NodeOptions, ScreenMode } from './features/menus/screen-node';
export type { Tabs } from './features/menus/tabs';

export { DragArea } from './features/drag/drag-area';
export type { DragAreaOptions } from './features/drag/drag-area';
export { DragItem } from './features/drag/drag-item';
export type { DragItemOptions } from './features/drag/item-options';
export { DragPreview } from './features/drag/drag-preview';
export type { DragOperation } from './features/drag/operation';
export type { PickUpOptions } from './features/drag/pick-up';

export type { Routine, Wait } from './features/scopes/coroutine';
export type { KeyOptions } from './features/scopes/input-scope';
export type { Scope } from './features/scopes/scope';

export type { Point, Rect, Viewport } from './util/math';
export { Painting } from './phaser/painting';
export type { PointerTarget } from './phaser/targets';
export type { View } from './phaser/view';
