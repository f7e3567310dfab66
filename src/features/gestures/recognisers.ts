import type { DeviceEvent } from '../../core/devices/device-queue';
import type { Pipeline, Ticker } from '../../core/pipeline/pipeline';
import { enlist } from '../../util/list';
import type { Point } from '../../util/math';
import { GestureControls } from './gesture-controls';
import { Recogniser, type GestureClient } from './recogniser';

/** Every recogniser of a game: one for the bindings, and one for each scene or tag that asked. */
export class Recognisers implements Ticker {
  private readonly all: Recogniser[] = [];

  constructor(private readonly pipeline: Pipeline) {
    this.add(new GestureControls(pipeline));
    pipeline.tickers.push(this);
    pipeline.onReset.push(() => this.all.forEach((recogniser) => recogniser.forget()));
  }

  /** Returns the function that takes it away again. */
  add(client: GestureClient): () => void {
    const recogniser = new Recogniser(this.pipeline, client);
    const delist = enlist(this.all, recogniser);
    return () => {
      recogniser.forget();
      delist();
    };
  }

  /** Those that want a touch beginning here. */
  at(point: Point): Recogniser[] {
    return this.all.filter(({ client }) => client.isLive() && client.covers(point));
  }

  /** Those that want a trackpad pinch here. */
  pinchingAt(point: Point): Recogniser[] {
    return this.at(point).filter(({ client }) => client.wantsPair());
  }

  zoom(event: DeviceEvent): void {
    for (const recogniser of this.at(event)) recogniser.zoom(event);
  }

  tick(): void {
    for (let i = 0; i < this.all.length; i++) {
      const recogniser = this.all[i];
      const { trackpad } = recogniser;
      recogniser.report();
      if (!trackpad.active) continue;
      if (recogniser.isLive()) trackpad.report(this.pipeline.clock.now);
      else trackpad.finish(true);
    }
  }
}
