export { InputSystemPlugin, allFeatures } from './all-features';
export type { InputEvents, InputSystemConfig, InputSystemFactories } from './all-features';
export { createInputSystem, inputSystemOf } from './create-input-system';
export type { InputSystemClass } from './create-input-system';
export type { Feature } from './phaser/feature';
export type { CoreConfig } from './phaser/game-input';
export type { InputSystem } from './phaser/plugin';

export { actionMap } from './core/actions/action-map';
export type { ActionMap, ActionRef, Definitions } from './core/actions/action-map';
export { axis, button, vector } from './core/actions/definition';
export type { ActionDefinition } from './core/actions/definition';
export type { Binding, BindingList, Chord, Composite, Part } from './core/actions/binding';
export { deviceOf } from './core/actions/combinations';
export type { InputDevice } from './core/actions/combinations';
export type { ValueModifier } from './core/actions/modifiers';
export type { ActionOptions, AnalogOptions, ButtonOptions } from './core/actions/options';
export type { Trigger, TriggerInput } from './core/actions/triggers';

export type { ControlName, Modifier } from './core/devices/control-names';
export type { DeviceKind, Shape } from './core/devices/controls';
export type { DeviceEvent, DeviceEventType, DeviceQueue } from './core/devices/device-queue';
export type { Devices } from './core/pipeline/devices';

export { Action } from './core/pipeline/action';
export type { ActionEvent } from './core/pipeline/action';
export type { Refusal } from './core/pipeline/compiled-binding';
export type { PadInfo, Press } from './core/pipeline/device';
export type { GameEvents, MouseState, PointerEvents } from './core/pipeline/events';
export { InputHandle } from './core/pipeline/handle';
export type { ActionsOf, HandleOptions } from './core/pipeline/handle';
export type { Outcome, RouteReport, RouteStep } from './core/pipeline/route-report';
export type { Contender, TouchRecord } from './core/pointers/touch';

export { Painting } from './phaser/painting';
export type { PointerTarget } from './phaser/targets';
export type { View, ViewMembers } from './phaser/view';
export { viewFeature } from './phaser/view-feature';
export type { Point, Rect, Viewport } from './util/math';

export * from './features/cursor';
export * from './features/drag';
export * from './features/gestures';
export * from './features/menus';
export * from './features/players';
export * from './features/prompts';
export * from './features/rebinding';
export * from './features/scopes';
export * from './features/system-back';
export * from './features/tilt';
export * from './features/touch-controls';
