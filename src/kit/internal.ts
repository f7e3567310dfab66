// Keys of the members that the kit's files share, but that its types do not show. They are symbols
// so that a game's subclass, with its own `draw` or `tick`, cannot override one by accident.

// Anything that is drawn from the skin
export const $box = Symbol('box');
export const $isInView = Symbol('isInView');
export const $draw = Symbol('draw');
export const $redraw = Symbol('redraw');
export const $erase = Symbol('erase');
export const $followScroll = Symbol('followScroll');
export const $heightFor = Symbol('heightFor');

// Widgets
export const $pointer = Symbol('pointer');
export const $pointerDown = Symbol('pointerDown');
export const $pointerMove = Symbol('pointerMove');
export const $pointerUp = Symbol('pointerUp');
export const $inPage = Symbol('inPage');
export const $activate = Symbol('activate');
export const $navigate = Symbol('navigate');
export const $fitLabel = Symbol('fitLabel');
export const $drawContent = Symbol('drawContent');
export const $background = Symbol('background');

// Widgets that have a value
export const $initValue = Symbol('initValue');
export const $validate = Symbol('validate');
export const $change = Symbol('change');
export const $valueWidth = Symbol('valueWidth');
export const $drawValue = Symbol('drawValue');

// Action bars
export const $step = Symbol('step');
export const $naturalWidth = Symbol('naturalWidth');
export const $arrange = Symbol('arrange');
export const $place = Symbol('place');
export const $isHidden = Symbol('isHidden');
export const $dock = Symbol('dock');

// Pages and scroll views
export const $rows = Symbol('rows');
export const $addRow = Symbol('addRow');
export const $wantedWidth = Symbol('wantedWidth');
export const $beforeLayout = Symbol('beforeLayout');
export const $placePanel = Symbol('placePanel');
export const $isParagraph = Symbol('isParagraph');
export const $scrollBy = Symbol('scrollBy');
export const $outer = Symbol('outer');
export const $createThumb = Symbol('createThumb');
export const $wholePixels = Symbol('wholePixels');
