import { length, newPoint, setLength } from '../../util/math';

const RADIANS_PER_DEGREE = Math.PI / 180;
/** Tipping the phone this many degrees gives a length of 1. */
const FULL_TILT = 25;

/**
 * Turns the phone's orientation into a vector. It follows the direction of gravity, because the
 * browser's angles jump by 180° when the phone passes through upright.
 */
export class TiltMeter {
  /** The way that a ball on the screen would roll. */
  readonly value = newPoint();
  private center: { pitch: number; roll: number; screenAngle: number } | undefined;

  /** Makes the next reading the new center. */
  recenter(): void {
    this.center = undefined;
    this.value.x = this.value.y = 0;
  }

  /** Takes the angles of a `deviceorientation` event, and how far the screen is turned, in degrees. */
  read(betaDegrees: number, gammaDegrees: number, screenAngle: number): void {
    const beta = betaDegrees * RADIANS_PER_DEGREE;
    const gamma = gammaDegrees * RADIANS_PER_DEGREE;
    const turn = screenAngle * RADIANS_PER_DEGREE;
    // Gravity, towards the phone's right edge, its bottom edge and its back.
    const right = Math.cos(beta) * Math.sin(gamma);
    const bottom = Math.sin(beta);
    const z = Math.cos(beta) * Math.cos(gamma);
    // The same, towards the right and the bottom of the picture.
    const x = right * Math.cos(turn) + bottom * Math.sin(turn);
    const y = bottom * Math.cos(turn) - right * Math.sin(turn);

    if (this.center?.screenAngle !== screenAngle)
      this.center = { pitch: Math.atan2(y, z), roll: Math.atan2(x, length(y, z)), screenAngle };
    // Undo the center's pitch and then its roll, as if the phone had been lying flat.
    const { pitch, roll } = this.center;
    const { value } = this;
    value.y = y * Math.cos(pitch) - z * Math.sin(pitch);
    value.x = x * Math.cos(roll) - (y * Math.sin(pitch) + z * Math.cos(pitch)) * Math.sin(roll);
    const tipped = Math.asin(Math.min(1, length(value.x, value.y))) / RADIANS_PER_DEGREE;
    setLength(value, Math.min(1, tipped / FULL_TILT));
    // Without rounding, a phone that lies still would be a hair off its own center.
    value.x = Math.round(value.x * 1e4) / 1e4 + 0;
    value.y = Math.round(value.y * 1e4) / 1e4 + 0;
  }
}
