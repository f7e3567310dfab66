import { actionMap, button, vector } from 'phaser-input-system';

export const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Pad.LeftStick']),
  aim: vector(['Arrows', 'Pad.RightStick']),
  fire: button(['Mouse.Left', 'Pad.RT']),
  dash: button(['Space', 'Pad.South'], { buffer: 150 }),
  board: button(['KeyE', 'Pad.West'], { hold: 400 }),
});

export const inTank = actionMap('inTank', {
  drive: vector(['WASD', 'Pad.LeftStick']),
  turret: vector(['Arrows', 'Pad.RightStick']),
  cannon: button(['Mouse.Left', 'Pad.RT']),
  boost: button(['Space', 'Pad.South']),
  leave: button(['KeyE', 'Pad.West']),
});

export const general = actionMap('general', {
  pause: button(['Escape', 'Pad.Start', 'System.Back'], { required: true }),
  inventory: button(['KeyI', 'Pad.North']),
});

/** Up and down zoom the camera, and left and right turn it. */
export const cameraControls = actionMap('camera', {
  wheel: vector('Mouse.Wheel'),
  dpad: vector('Pad.Dpad'),
});
