import { tapPad } from './menus/pause-menu.mjs';
import { assert, test } from './support/index.mjs';
import { addReact } from './support/react.mjs';

const html = `
  <style>
    .menu { position: fixed; left: 100px; top: 50px; width: 300px; display: grid; gap: 8px }
    #list { height: 60px; overflow: auto; display: grid; grid-auto-rows: 30px }
  </style>
  <div id="menu" class="menu">
    <div><button id="a">A</button> <button id="off" disabled>Off</button> <button id="b">B</button></div>
    <div><input id="range" type="range" max="4" value="2"> <button id="mute">Mute</button></div>
    <select id="select"><option>one<option disabled>two<option>three</select>
    <input id="check" type="checkbox" style="width: 100%">
    <input id="text">
  </div>`;

function config() {
  const { actionMap, button } = PhaserInputSystem;
  const map = actionMap('hero', {
    jump: button(['Space', 'KeyW', 'Pad.South', 'Mouse.Left']),
    pause: button(['Escape', 'Pad.Start']),
  });
  function create() {
    const { jump, pause } = this.inputSystem.use(map).actions;
    window.ui = this.inputSystem.ui;
    window.byId = (id) => document.getElementById(id);
    window.make = (id, options) => PhaserInputSystemDom.domScreen(this, byId(id), options);
    jump.on('press', () => log.push('jump'));
    pause.on('press', () => ui.push(make('menu', { pauses: true })));
    document.addEventListener(
      'click',
      ({ target }) => target.matches('button') && log.push(target.id),
    );
    document.addEventListener('change', ({ target }) => log.push(`${target.id} ${target.value}`));
  }
  return { scene: { create } };
}

async function play(open, options = {}) {
  const page = await open({ html, entries: ['dom'], ...options });
  await page.boot(config);
  const pad = await page.connectPad();
  await page.step(2);
  const focused = () => page.run(() => document.activeElement.id);
  /** Each gives the ids that have the focus after each press. */
  const visit = (press) => async (names) => {
    const ids = [];
    for (const name of names.split(' ')) {
      await press(name);
      ids.push((await focused()) || '-');
    }
    return ids.join(' ');
  };
  const centreOf = (id) =>
    page.run((id) => {
      const { x, y, width, height } = byId(id).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, id);
  return {
    page,
    focused,
    centreOf,
    keys: visit((code) => page.keys.press(code).then(() => page.step(5))),
    buttons: visit((name) => tapPad(page, pad, name).then(() => page.step(4))),
    shows: (id) => page.run((id) => byId(id).checkVisibility(), id),
    add: (markup) => page.run((it) => document.body.insertAdjacentHTML('beforeend', it), markup),
  };
}

test(
  'a pad works native controls, and the game hears nothing',
  { portable: true },
  async ({ open }) => {
    const { page, buttons, shows } = await play(open);
    await page.run(() => void ui.on('feedback', ({ type }) => (window.sounds ??= []).push(type)));
    assert.equal(await buttons('Start Right South Left Down'), 'a b b a range');
    assert.equal(await page.run(() => scene.scene.isPaused()), true);
    assert.equal(await buttons('Right Right Right Down'), 'range range range select');
    assert.equal(
      await buttons('Right South Down South Down Up'),
      'select select check check text check',
    );
    assert.deepEqual(await page.takeLog(), [
      'b',
      'range 3',
      'range 4',
      'select three',
      'select one',
      'check on',
    ]);
    assert.deepEqual(
      await page.run(() => sounds.slice(0, 8).join(' ')),
      'move confirm move move adjust adjust edge move',
    );
    assert.equal(await buttons('East South'), '- -');
    assert.deepEqual([await page.takeLog(), await shows('menu')], [['jump'], false]);
  },
);

test(
  'each key acts once, and typed text reaches no action',
  { portable: true },
  async ({ open }) => {
    const { page, keys } = await play(open);
    assert.equal(await keys('Escape Enter Space ArrowDown ArrowLeft'), 'a a a range range');
    assert.equal(await keys('ArrowDown ArrowRight ArrowDown Space'), 'select select check check');
    assert.deepEqual(await page.takeLog(), ['a', 'a', 'range 1', 'select three', 'check on']);
    assert.equal(await keys('ArrowDown KeyW Space ArrowLeft KeyW'), 'text text text text text');
    assert.equal(await keys('Tab Tab ShiftLeft+Tab ShiftLeft+Tab Escape'), 'a b a text -');
    assert.deepEqual([await page.takeLog(), await page.run(() => ui.depth)], [['text ww '], 0]);
    await keys('KeyW');
    assert.deepEqual(await page.takeLog(), ['jump']);
  },
);

test('a button beside a range can be reached, though the range keeps left and right', async ({
  open,
}) => {
  const { page, add, buttons } = await play(open);
  await add(
    '<p id="row" class="menu" style="display: flex"><input id="r" type="range"><button id="go">Go</button></p>',
  );
  await page.run(() => void ui.push(make('row')));
  assert.match(await buttons('Up Down'), /go/);
});

test('a list scrolls with the focus, and a row out of sight is not chosen', async ({ open }) => {
  const { page, add, buttons } = await play(open);
  const rows = [0, 1, 2, 3].map((i) => `<button id="r${i}">${i}</button>`).join('');
  await add(
    `<div id="long" class="menu"><div id="list">${rows}</div><button id="end">End</button></div>`,
  );
  await page.run(() => void ui.push(make('long')));
  assert.equal(await buttons('Down Down Down Down Up'), 'r1 r2 r3 end r3');
  await page.run(() => void (byId('list').scrollTop = 0));
  await buttons('South');
  assert.deepEqual([await page.takeLog(), await page.run(() => byId('list').scrollTop)], [[], 60]);
});

test('it stacks with HTML dialogs and with screens on the canvas', async ({ open }) => {
  const { page, add, keys, shows, focused, centreOf } = await play(open);
  await add(
    '<dialog id="ask" style="top: 400px"><form method="dialog"><button id="no">No</button><button id="yes" value="y">Yes</button></form></dialog>',
  );
  await keys('Escape ArrowRight');
  await page.run(() => void ui.push(make('ask', { modal: true })).then((it) => log.push(it)));
  await page.mouse.click(...(await centreOf('a')));
  await page.step();
  assert.equal(await shows('menu'), true);
  await keys('ArrowRight ArrowRight Enter');
  await page.stepUntil(() => ui.depth === 1);
  assert.deepEqual([await page.takeLog(), await focused()], [['yes', 'y'], 'b']);

  await page.run(() => void ui.push(scene.add.screen({ modal: true })));
  await page.step();
  assert.equal(await shows('menu'), false);
  assert.equal(await keys('Escape Escape'), 'b -');
});

test('a double click does not reach what its first half opened or uncovered', async ({ open }) => {
  const { page, keys, centreOf } = await play(open);
  await keys('Escape');
  const place = await centreOf('a');
  await keys('Escape');
  await page.run(([x, y]) => {
    const title = scene.add.screen({ isActivated: true });
    title.item(scene.add.rectangle(x, y, 80, 40), () => ui.push(make('menu')));
    byId('a').onclick = () => ui.pop();
  }, place);
  for (const depth of [2, 1]) {
    await page.advance(500);
    for (const count of [1, 2])
      await page.mouse.click(...place, 'left', count).then(() => page.step(6));
    assert.equal(await page.run(() => ui.depth), depth);
  }
  assert.deepEqual(await page.takeLog(), ['a']);
});

test('a disabled screen takes no click, and a stopped scene leaves nothing', async ({ open }) => {
  const { page, keys, shows, centreOf } = await play(open);
  await keys('Escape');
  await page.run(() => void (ui.top.enabled = false));
  await page.mouse.click(...(await centreOf('a')));
  await keys('Enter');
  assert.deepEqual(await page.takeLog(), []);
  await page.run(() => void scene.scene.restart());
  await page.step(2);
  assert.deepEqual([await shows('menu'), await keys('Escape')], [false, 'a']);
});

test('a recording leaves it out, and a replay waits for the viewer', async ({ open }) => {
  const { page, keys } = await play(open, { entries: ['dom', 'devtools'] });
  await page.run(() => void (window.recorder = PhaserInputSystemDevtools.record(scene)));
  await page.step(2);
  await keys('Escape Enter Escape KeyW');
  assert.deepEqual(await page.takeLog(), ['a', 'jump']);
  await page.run(() => void PhaserInputSystemDevtools.replay(scene, recorder.stop()));
  await page.step(60);
  assert.deepEqual([await page.takeLog(), await page.run(() => ui.depth)], [[], 1]);
  await keys('Escape');
  await page.step(30);
  assert.deepEqual(await page.takeLog(), ['jump']);
});

test(
  'Tab leaves a menu that Back cannot close, and a rebound one stays',
  { portable: true },
  async ({ open }) => {
    const { page, add, keys, buttons } = await play(open);
    await add('<button id="outside">Page</button>');
    await page.run(() => {
      make('menu', { isActivated: true });
      scene.inputSystem.bindings.set(PhaserInputSystem.menuControls.actions.previous, [
        'Shift+Tab',
        'Pad.LT',
      ]);
    });
    assert.equal(await keys('Tab Tab ShiftLeft+Tab ShiftLeft+Tab'), 'b range b a');
    assert.equal(await buttons('LT'), 'text');
    assert.equal(await keys('Tab ShiftLeft+Tab'), 'outside text');
  },
);

test('a dialog inside the menu has the input, and closes if the page removes it', async ({
  open,
}) => {
  const { page, keys, centreOf, focused } = await play(open);
  await keys('Escape');
  await page.run(() => {
    byId('menu').insertAdjacentHTML('beforeend', '<p id="inner"><button id="ok">OK</button></p>');
    void ui.push(make('inner', { modal: true }));
  });
  await page.mouse.click(...(await centreOf('b')));
  assert.equal(await keys('ArrowUp ArrowUp Enter'), 'ok ok ok');
  assert.deepEqual(await page.takeLog(), ['ok']);
  await page.run(() => byId('inner').remove());
  await page.step(2);
  assert.deepEqual([await page.run(() => ui.depth), !!(await focused())], [1, true]);
});

test('a control of your own can keep its directions', async ({ open }) => {
  const { page, keys, buttons } = await play(open);
  await page.run(() => {
    byId('a').onkeydown = (event) => void (event.key === 'ArrowRight' && event.preventDefault());
    void ui.push(make('menu', { onNavigate: (way, { id }) => way === 'down' && !!log.push(id) }));
  });
  assert.deepEqual([await keys('ArrowRight'), await buttons('Right Down')], ['a', 'b b']);
  assert.deepEqual(await page.takeLog(), ['b']);
});

test('a HUD takes taps but no focus, and hides under a menu', async ({ open }) => {
  const { page, add, keys, shows, centreOf } = await play(open, { touch: true });
  await add('<p id="hud" class="menu" style="left: 500px"><button id="map">Map</button></p>');
  await page.run(() => void make('hud', { mode: 'game', isActivated: true }));
  assert.equal(await keys('Space'), '-');
  await page.touch.tap(...(await centreOf('map')));
  await page.waitFor(() => log.length > 1);
  assert.deepEqual(await page.takeLog(), ['jump', 'map']);
  await keys('Escape');
  assert.equal(await shows('hud'), false);
  await keys('Escape');
  assert.equal(await shows('hud'), true);
});

test('mistakes say what to pass', async ({ open }) => {
  const { page } = await play(open);
  await assert.rejects(
    page.run(() => make('missing')),
    /"element" must be an HTML element, not null/,
  );
  await assert.rejects(
    page.run(() => make('menu', { pause: true })),
    /Did you mean "pauses"/,
  );
  await assert.rejects(
    page.run(() => PhaserInputSystemDom.domScreen(scene, document.body)),
    /holds the game/,
  );
});

test(
  'a React menu in StrictMode is worked by pad as it re-renders',
  { portable: true },
  async ({ open }) => {
    const { page, buttons, focused } = await play(open);
    await addReact(page);
    await page.run(() => {
      const {
        createElement: h,
        createRoot,
        StrictMode,
        useCallback,
        useEffect,
        useRef,
        useState,
      } = React;
      function Menu({ onClose }) {
        const ref = useRef(null);
        const [saves, setSaves] = useState(['s1', 's2', 's3']);
        const [volume, setVolume] = useState(5);
        const [level, setLevel] = useState('easy');
        useEffect(() => {
          const screen = PhaserInputSystemDom.domScreen(scene, ref.current, {
            pauses: true,
            back: onClose,
          });
          ui.push(screen);
          window.effects = (window.effects ?? 0) + 1;
          return () => screen.destroy();
        }, [onClose]);
        window.state = `${volume} ${level} ${saves}`;
        const erase = (id) => () => setSaves(saves.filter((it) => it !== id));
        return h(
          'div',
          { ref, className: 'menu', style: { left: 450 } },
          h('input', {
            id: 'volume',
            type: 'range',
            value: volume,
            onChange: (it) => setVolume(it.target.value),
          }),
          h(
            'select',
            { id: 'level', value: level, onChange: (it) => setLevel(it.target.value) },
            h('option', null, 'easy'),
            h('option', null, 'hard'),
          ),
          saves.map((id) => h('button', { id, key: id, onClick: erase(id) }, id)),
        );
      }
      function App() {
        const [isOpen, setOpen] = useState(true);
        const onClose = useCallback(() => setOpen(false), []);
        return isOpen && h(Menu, { onClose });
      }
      createRoot(document.body.appendChild(document.createElement('div'))).render(
        h(StrictMode, null, h(App)),
      );
    });
    await page.stepUntil(() => window.effects === 2);
    assert.deepEqual([await focused(), await page.run(() => ui.depth)], ['volume', 1]);
    assert.equal(await buttons('Right Down Right Down Down South'), 'volume level level s1 s2 s3');
    assert.equal(await page.run(() => state), '6 hard s1,s3');
    await buttons('East');
    await page.stepUntil(() => !byId('volume'));
    assert.deepEqual(await page.run(() => [ui.depth, scene.scene.isActive()]), [0, true]);
    assert.deepEqual(
      page.messages.filter((it) => /^(warn|error)/.test(it)),
      [],
    );
  },
);

test('a menu that a style sheet hides until it is needed shows while it is open', async ({
  open,
}) => {
  const page = await open({
    html: `${html}<style>#menu { display: none }</style>`,
    entries: ['dom'],
  });
  await page.boot(config);
  const states = [];
  for (let i = 0; i < 3; i++) {
    await page.keys.press('Escape');
    await page.step(2);
    states.push(await page.run(() => [byId('menu').checkVisibility(), document.activeElement.id]));
  }
  assert.deepEqual(states, [
    [true, 'a'],
    [false, ''],
    [true, 'a'],
  ]);
});
