export { InputSystemPlugin, inputSystemOf } from './plugin/input-system-plugin';
export type { InputSystemConfig } from './plugin/config';
export type { InputSystemFactories } from './plugin/factories';
export type { GestureArea } from './plugin/scene-run';

export { actionMap } from './actions/action-map';
export type { ActionMap, Definitions } from './actions/action-map';
export type { ActionRef } from './actions/action-ref';
export { axis, button, vector } from './actions/definition';
export type { ActionDefinition } from './actions/definition';
export type { Binding, BindingList, Chord, Composite, Part } from './actions/binding';
export { deviceOf } from './actions/combinations';
export type { InputDevice } from './actions/combinations';
export type { PadFamily } from './actions/labels';
export type { ActionOptions, AnalogOptions, ButtonOptions, ValueModifier } from './actions/options';
export type { Trigger, TriggerInput } from './actions/triggers/trigger';
export type { Bindings, SetOptions } from './actions/rebinding/bindings';
export type { CaptureOptions, CaptureResult } from './actions/rebinding/capture';
export type { Conflict, ConflictPolicy } from './actions/rebinding/conflicts';
export type { BindingsProblem } from './actions/rebinding/problem';
export { directionsOf } from './actions/rebinding/slots';
export type { TouchLayout } from './actions/rebinding/touch-layout';

export type { ControlName, Modifier } from './devices/control-names';
export type { DeviceKind, Shape } from './devices/controls';
export type { DeviceEvent, DeviceEventType, DeviceQueue } from './devices/device-queue';
export type { Devices } from './devices/devices';

export { Action } from './pipeline/action';
export type { ActionEvent } from './pipeline/action';
export type { GameEvents, InputEvents, MouseState, PointerEvents } from './pipeline/events';
export { InputHandle } from './pipeline/handle';
export type { ActionsOf, HandleOptions } from './pipeline/handle';
export type { Refusal } from './pipeline/link';
export type { JoinOptions, Players, RumbleOptions } from './pipeline/players/players';
export type { PadInfo } from './pipeline/players/seats';
export type { Contender } from './pipeline/pointers/pointers';
export type { PromptInfo, PromptOptions, PromptTarget } from './pipeline/players/prompts';
export type { Outcome, RouteReport, RouteStep } from './pipeline/route-report';
export type { Press } from './pipeline/signal';
export type { TouchRecord } from './pipeline/pointers/touch';

export type {
  ContinuousGesture,
  Gesture,
  GestureEvent,
  GestureName,
  InstantGesture,
} from './gestures/gesture';
export type { Gestures } from './gestures/gestures';

export { Joystick } from './joystick/objects/joystick';
export { TouchButton } from './joystick/objects/touch-button';
export type {
  JoystickOptions,
  TouchButtonOptions,
  WidgetOptions,
} from './joystick/objects/options';
export type { Skin } from './joystick/objects/skin';
export type { TouchWidget } from './joystick/objects/touch-widget';
export type { FeedTarget } from './joystick/feed';
export type { PhaseOptions, StickPhase } from './joystick/phases';
export type { PlacementOptions } from './joystick/placement';
export type { StickOptions } from './joystick/stick';

export { Screen } from './ui/objects/screen';
export type { ScreenOptions } from './ui/objects/screen-options';
export type { FocusRingStyle } from './ui/objects/focus-ring';
export type { Pauses } from './ui/objects/pauses';
export type { Transition } from './ui/objects/transition';
export type { RoutingHook, UI, UIEvents } from './ui/objects/ui';
export type { Confirm, FocusItem, ItemOptions } from './ui/focus-item';
export { menuControls } from './ui/menu-controls';
export type { Direction } from './ui/navigation';
export type { ActionBarEntry } from './ui/action-bar';
export type { BindOptions, Bindable, ScreenBinding } from './ui/screen-binding';
export type { Layer, NodeOptions, ScreenMode } from './ui/screen-node';
export type { Tabs } from './ui/tabs';

export { DragArea } from './drag/objects/drag-area';
export type { DragAreaOptions } from './drag/objects/drag-area';
export { DragItem } from './drag/objects/drag-item';
export type { DragItemOptions } from './drag/objects/item-options';
export { DragPreview } from './drag/objects/drag-preview';
export type { DragOperation } from './drag/objects/operation';
export type { PickUpOptions } from './drag/pick-up';

export type { Routine, Wait } from './scope/coroutine';
export type { KeyOptions } from './scope/input-scope';
export type { Scope } from './scope/scope';

export type { Point, Rect, Viewport } from './util/math';
export { Painting } from './view/painting';
export type { PointerTarget } from './view/targets';
export type { View } from './view/view';
