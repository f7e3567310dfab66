import { override } from './dom';

/** The size of a test game. */
export interface TestSize {
  /** In game pixels. */
  width: number;
  height: number;
  /** Game pixels in one CSS pixel. */
  pixelSize: number;
}

/** A canvas and its parent, with a layout that the test decides. */
export class Display {
  readonly parent = document.body.appendChild(document.createElement('div'));
  readonly canvas = this.parent.appendChild(document.createElement('canvas'));

  constructor(readonly size: TestSize) {
    this.layOut(this.parent, size);
    this.layOut(this.canvas, this.canvas);
  }

  private layOut(element: HTMLElement, box: { width: number; height: number }): void {
    override(element, 'getBoundingClientRect', {
      value: () => {
        const width = box.width / this.size.pixelSize;
        const height = box.height / this.size.pixelSize;
        return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
      },
    });
  }
}
