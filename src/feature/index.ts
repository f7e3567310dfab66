// The feature interface: all that a feature, built in or not, may use of the core.

export { defineControl } from '../core/devices/controls';
export type { Feature, FeatureId } from '../phaser/feature';
export type { Features } from '../phaser/features';
export { gameInputOf } from '../phaser/game-input';
export type { FeatureHandleOptions, GameInput } from '../phaser/game-input';
export type { Blocker, Hearing, Listener } from '../phaser/hearing';
export type { Phases } from '../phaser/phases';
export type { SceneInput } from '../phaser/scene-input';

// Controls and devices
export { MOUSE_ID, PAD_BUTTONS, directionOf } from '../core/devices/control-names';
export type { ControlName, Modifier } from '../core/devices/control-names';
export { LEFT, UP, X_AXIS, control, controls, overlaps } from '../core/devices/controls';
export type { Control, ControlOptions, DeviceKind, Shape } from '../core/devices/controls';
export { heldModifiers } from '../core/devices/device-host';
export type { DeviceEvent } from '../core/devices/device-queue';
export { isBackKey } from '../core/devices/keyboard';
export { inputDeviceOf, lastPadOf } from '../core/pipeline/activity';
export type { Activity } from '../core/pipeline/activity';
export { Device, NO_PLAYER, Pad, pressOf } from '../core/pipeline/device';
export type { ControlState, PadInfo, Press } from '../core/pipeline/device';
export type { Devices } from '../core/pipeline/devices';
export { activitySnapshot, restoreDevices } from '../core/pipeline/devices-snapshot';
export type { ActivitySnapshot } from '../core/pipeline/devices-snapshot';

// Actions and bindings
export {
  actionIn,
  actionMap,
  declaredMaps,
  declaredNames,
  definitionOf,
} from '../core/actions/action-map';
export type { ActionMap, ActionRef } from '../core/actions/action-map';
export { PARTS, PRESETS, partsOf } from '../core/actions/binding';
export type { Binding, BindingList, Composite, Part } from '../core/actions/binding';
export {
  combinationsOf,
  controlsNamed,
  deviceOf,
  mainControlOf,
} from '../core/actions/combinations';
export type { InputDevice } from '../core/actions/combinations';
export { axis, button, vector } from '../core/actions/definition';
export type { ActionDefinition } from '../core/actions/definition';
export { MAX_CHORD_LENGTH, properBinding, properBindings, shapeOf } from '../core/actions/grammar';
export { applyDeadZone } from '../core/actions/modifiers';
export type { AnalogOptions, ButtonOptions } from '../core/actions/options';
export { Action, causeOf, directControlOf } from '../core/pipeline/action';
export type { ActionEvent } from '../core/pipeline/action';
export type { ActionSettings, DeviceIdentity } from '../core/pipeline/action-bindings';
export type { PadLayout } from '../core/pipeline/pad-layout';
export type { Refusal } from '../core/pipeline/compiled-binding';
export type { HandleOptions, InputHandle } from '../core/pipeline/handle';
export type { Processor } from '../core/pipeline/processor';

// Time and events
export type { Clock } from '../core/pipeline/clock';
export { EventSpan } from '../core/pipeline/dispatcher';
export type { Dispatcher } from '../core/pipeline/dispatcher';
export { SafeEmitter } from '../core/pipeline/emitter';
export type { SceneEvents, SceneList } from '../core/pipeline/scene-events';
export { emitSafely } from '../phaser/patches/emit';

// Pointers
export type { Pointers } from '../core/pointers/pointers';
export { startOf } from '../core/pointers/touch';
export type { Contender, TouchRecord, WheelPresses, WheelTurn } from '../core/pointers/touch';
export type { PointerRouter, PointerSharer, PressFilter, Zone } from '../phaser/pointer-router';
export type { PointerTarget } from '../phaser/targets';

// GameObjects and the view
export { localBounds, toParent, transformRect } from '../phaser/bounds';
export { locator } from '../phaser/locator';
export { isOperable, objectRefusal } from '../phaser/object-hearing';
export {
  PINNED,
  closest,
  destroyWithScene,
  hasStopped,
  isInSight,
  isPinned,
  isRunning,
  isShown,
  isWithin,
  parentOf,
  rootOf,
  textIn,
  topFirst,
  wasRemoved,
} from '../phaser/objects';
export type { Camera, GameObject, Visual } from '../phaser/objects';
export { Painting } from '../phaser/painting';
export { beforeSuspend, isLeaving } from '../phaser/patches/scene-suspend';
export { afterChildAdded } from '../phaser/patches/child-added';
export { hideDomElements } from '../phaser/patches/dom-elements';
export { FedKeys } from '../phaser/patches/fed-keys';
export { moveToScene } from '../phaser/patches/move-to-scene';
export { default as Runtime } from '../phaser/runtime';
export type { TopLayer } from '../phaser/screen-space';
export { viewToPage } from '../phaser/viewport';
export type { View } from '../phaser/view';
export { viewFeature } from '../phaser/view-feature';
