import { Screen, type ActionMap, type Pauses, type PromptTarget } from 'phaser-input-system';
import { demand } from '../util/checks';
import { Context, type KitOptions } from './context';
import { ControlsPage, type ControlsOptions } from './controls/controls-page';
import { padSetup, type PadSetupOptions } from './controls/pad-setup';
import { createTouchEditor } from './controls/touch-editor';
import { $dock } from './internal';
import { choose, confirm, type ConfirmOptions, type DialogOptions } from './menu/dialog';
import { Menu, type MenuOptions } from './menu/menu';
import type { Page } from './menu/page';
import type { Label } from './strings';
import { askText } from './text/ask-text';
import type { TextOptions } from './text/text-options';
import { ActionBar } from './widgets/action-bar';
import { Prompt, type PromptImageOptions } from './widgets/prompt';

type Maps = ActionMap | readonly ActionMap[];

/** Makes menus, dialogs and prompts in one scene, with one theme. It lasts until the scene stops. */
export class Kit extends Context {
  /** A menu to fill with rows or tabs. It is hidden until it is opened. */
  menu(title: Label, options?: MenuOptions): Menu {
    return new Menu(this, title, options);
  }

  /** Asks a question in a dialog. Back, and the scene stopping, count as no. */
  confirm(question: Label, options?: ConfirmOptions): Promise<boolean> {
    return confirm(this, question, options);
  }

  /** Offers answers in a dialog, and gives the index of the one chosen, or `undefined` after Back. */
  choose(
    question: Label,
    answers: readonly Label[],
    options?: DialogOptions,
  ): Promise<number | undefined> {
    return choose(this, question, answers, options);
  }

  askText(question: Label, options?: TextOptions): Promise<string | undefined> {
    return askText(this, question, options);
  }

  /** A complete screen for rebinding the actions of these maps. */
  controls(maps: Maps, options?: ControlsOptions, menuOptions?: MenuOptions): Menu {
    const table = new ControlsPage(this, maps, options);
    const { title, player } = table.options;
    const menu = this.menu(title, { player, ...menuOptions });
    table.fill(menu, menu);
    return menu;
  }

  /** The same, as a tab of a menu. */
  controlsTab(menu: Menu, maps: Maps, options?: ControlsOptions): Page {
    demand(menu instanceof Menu, 'menu', 'made by kit.menu()', menu);
    const table = new ControlsPage(this, maps, { player: menu.options.player, ...options });
    const page = menu.tab(table.options.title);
    table.fill(menu, page);
    return page;
  }

  /** Asks the player which control is which on a pad with no standard mapping. Gives whether that was saved. */
  padSetup(options?: PadSetupOptions): Promise<boolean> {
    return padSetup(this, options);
  }

  /** A screen in which the player moves and resizes the sticks and touch buttons. */
  touchEditor(options: { pauses?: Pauses } = {}): Menu {
    return createTouchEditor(this, options.pauses);
  }

  /** Adds an Image of what to press for an action or a binding. */
  prompt(x: number, y: number, target: PromptTarget, options?: PromptImageOptions): Prompt {
    return this.scene.sys.add.existing(new Prompt(this, target, options).setPosition(x, y));
  }

  /**
   * Adds an action bar, in the bottom right-hand corner, to a screen of your own. With no screen,
   * it lists the bindings that work during play, and hides while a menu blocks the game.
   */
  actionBar(screen?: Screen): ActionBar {
    demand(!screen || screen instanceof Screen, 'screen', 'made by this.add.screen()', screen);
    const bar = new ActionBar(this, screen)[$dock]();
    if (screen) screen.add(bar);
    else this.inputSystem.view.pin(this.scene.sys.add.existing(bar));
    return bar;
  }
}

/** Call it in a scene's `create`. */
export const createKit = (scene: Phaser.Scene, options?: KitOptions): Kit =>
  new Kit(scene, options);
