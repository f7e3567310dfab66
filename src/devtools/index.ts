export { inspect } from './inspector/inspector';
export type { Inspector, InspectorOptions } from './inspector/inspector';
export type { SectionName } from './inspector/section';
export { record } from './replay/recorder';
export type { RecordOptions, Recorder } from './replay/recorder';
export { replay } from './replay/playback';
export type { Playback, ReplayEnd, ReplayOptions } from './replay/playback';
export { readRecording } from './replay/reader';
export type { RecordingInfo } from './replay/reader';
