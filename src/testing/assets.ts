import Runtime from '../phaser/runtime';
import { inJsdom, later } from './dom';

/** What `preload` gets, by URL as the scene gives it: a file's text, or a blank image's size. */
export type TestAssets = Record<string, string | { width: number; height: number }>;

type File = Phaser.Loader.File;

const IMAGE_TYPES = ['image', 'spritesheet', 'normalMap', 'svg'];
const IMAGE_SIZE = 32;
const SHEET_FRAMES_ACROSS = 16;

const assetsByGame = new WeakMap<Phaser.Game, TestAssets>();
let patched = false;

function blankImage(file: File, asset: TestAssets[string] | undefined): HTMLImageElement {
  const { frameWidth, frameHeight = frameWidth } = file.config ?? {};
  const extent = (frame?: number): number => (frame ? frame * SHEET_FRAMES_ACROSS : IMAGE_SIZE);
  return typeof asset === 'object'
    ? new Image(asset.width, asset.height)
    : new Image(extent(frameWidth), extent(frameHeight));
}

function standIn(file: File, assets: TestAssets): void {
  const url = String(file.url);
  const asset = Object.hasOwn(assets, url) ? assets[url] : undefined;
  const isImage = IMAGE_TYPES.includes(file.type);
  const isInline = file.state === Runtime.Loader.FILE_POPULATED || (!isImage && /^data:/.test(url));
  if (isInline || (asset === undefined && !inJsdom())) return;
  if (isImage) {
    file.onProcess = (): void => {
      file.data = blankImage(file, asset);
      file.onProcessComplete();
    };
  }
  file.load = (): void => {
    file.xhrLoader = { response: asset, responseText: asset } as XMLHttpRequest;
    file.state = Runtime.Loader.FILE_LOADED;
    later(() => file.loader.nextFile(file, isImage || asset !== undefined));
  };
}

/** Makes a game's loaders use `assets`. In jsdom, where no server is running, they fetch nothing. */
export function useAssets(game: Phaser.Game, assets: TestAssets): void {
  assetsByGame.set(game, assets);
  if (patched) return;
  patched = true;
  // On the prototype, since a scene's loader is made and started with no event in between.
  const { prototype } = Runtime.Loader.LoaderPlugin;
  const { addFile } = prototype;
  prototype.addFile = function (files): void {
    const own = assetsByGame.get(this.systems.game);
    if (own) for (const file of [files].flat()) standIn(file, own);
    addFile.call(this, files);
  };
}
