// Pages on which the water must line up with the browser's own drawing. Each has one element with the id `it`.

const img = (style, src = '/photo.png') =>
  `<img id="it" alt="" src="${src}" style="width:200px;height:160px;${style}">`;
const box = (style, inside = '') => `<div id="it" style="width:200px;height:160px;${style}">${inside}</div>`;
const PHOTO = 'url(/photo.png)';
const HERO = 'background:url(/landscape.png) center/cover';
const RED = 'width:60px;height:40px;background:red';
const WORDS = 'word '.repeat(40);
const TALL = '<div style="height:400px"></div>';

export const LAYOUTS = {
  'an image in a line of text': 'Before <img id="it" src="/photo.png"> after',
  'an image at a fractional place and size': img('margin:0.3px 0.6px;width:200.4px;height:150.7px'),
  'a large image made small': img('', '/large.png'),
  'a transparent image on a colour': img('background:gold', '/ghost.png'),
  'an SVG image': img('', '/shape.svg'),
  'an SVG image that keeps its shape': img('', '/icon.svg'),
  'an SVG image that asks to be stretched': img('', '/banner.svg'),
  srcset: '<img id="it" srcset="/photo.png 1x, /photo-2x.png 2x" style="width:200px;height:160px;object-fit:none">',
  picture: `<picture><source srcset="/photo-2x.png">${img('')}</picture>`,
  'object-fit: cover': img('object-fit:cover;object-position:20% 80%'),
  'object-fit: contain': img('object-fit:contain;object-position:right 10px bottom 5px;background:pink'),
  'object-fit: scale-down': img('object-fit:scale-down;object-position:-10px 50%'),
  'image-rendering: pixelated': img('image-rendering:pixelated;width:240px'),
  'padding, border and radius': img('padding:5px 9px;border:7px dashed navy;border-radius:40px 12px;background:pink'),
  'opacity and a filter': img('opacity:0.5;filter:grayscale(1)'),
  'a clip path': img('clip-path:inset(10px 30px)'),
  'its own transform': img('transform:rotate(180deg) translate(-20px,-10px);scale:1 -1'),
  'a turned and scaled parent': `<div style="width:200px;transform:rotate(90deg) scale(.5)">${img('display:block')}</div>`,
  'a flex parent': `<div style="display:flex;gap:20px;align-items:center;justify-content:space-between;height:200px">a${img('')}<b>b</b></div>`,
  'text stacked over it in a grid': `<div style="display:grid">${img('grid-area:1/1')}<p style="grid-area:1/1;background:#fff8">Title</p></div>`,
  'an earlier positioned caption': `<div style="position:relative"><b style="position:absolute;width:50px;height:20px;background:red"></b>${img('')}</div>`,
  'a fixed bar over it': `<nav style="position:fixed;top:0;width:100%;height:40px;background:red"></nav><section>${img('')}</section>`,
  'a badge over a linked image': `<div style="position:relative"><b style="position:absolute;width:50px;height:20px;background:red"></b><a>${img('display:block')}</a></div>`,
  'a title over a picture element': `<figure style="display:grid"><picture style="grid-area:1/1">${img('')}</picture><p style="grid-area:1/1;background:#fff8"></p></figure>`,
  'a tint from a pseudo-element': `<style>p::before{content:'';position:absolute;inset:0;background:#0008}</style><p style="position:relative">${img('')}</p>`,
  'margins that collapse': `<p>a</p>${img('display:block;margin:20px auto')}<p style="height:9px;background:red"></p>`,
  'a full-width image': `<div>${img('width:100%')}</div><p style="height:9px;background:red"></p>`,
  'a carousel': `<div style="display:flex;gap:9px;overflow:auto;width:250px"><b style="flex:none;width:99px"></b>${img('')}<b style="flex:none;width:99px"></b></div>`,
  'opacity over its own background': img('opacity:.5;background:black;border:4px solid #f008'),
  'important rules for canvases': `<style>canvas{width:100%!important;height:100%!important}</style>${img('')}`,
  'right-to-left text': `<div dir="rtl">abc ${img('')}</div>`,
  'a table cell': `<table cellpadding="7"><tr><td>a<td>${img('')}</table>`,
  'a card that clips': `<div style="overflow:hidden;width:150px;height:120px">${img('')}</div>`,
  'a scrolled parent': `<div data-scroll style="overflow:auto;height:150px"><p>a</p>${img('')}${TALL}</div>`,
  'a scrolled page': `<html data-scroll><p style="height:50px"></p>${img('')}${TALL}`,
  'an image that fills a positioned hero': `<div style="position:relative;height:200px">${img('position:absolute;inset:0;z-index:-1')}<p style="width:40px;height:40px;background:red"></p></div>`,
  'position: sticky': `<html data-scroll><div>${img('position:sticky;top:5px')}${TALL}</div>`,
  'position: fixed': `<html data-scroll>${img('position:fixed;right:10px;bottom:20px')}${TALL}`,
  'structural selectors': `<style>section>:not(:last-child){margin-left:30px}canvas{max-width:10%;margin:9px}</style><section>${img('')}</section>`,
  "a video's poster, under its controls": `<video id="it" poster="/photo.png" controls style="width:200px;height:160px;background:navy"></video>`,
  'a shadow root': `<div id="host"><template shadowrootmode="open">${img('')}</template></div><script>it=host.shadowRoot.firstChild</script>`,
  'a sibling selector': `<style>img+p{color:red}</style><div>${img('display:block')}<p style="border:9px solid"></p></div>`,
  'a float with text around it': `<p>${img('float:left;margin-right:9px')}${WORDS}</p>`,
  'a float in the middle of a line': `<p>a ${img('float:right')}${WORDS}</p>`,
  'a block beside a float': `<div><b style="float:left;width:60px;height:200px;background:red"></b>${img('display:block')}</div>`,
  'a gallery that counts its children': `<style>div>:nth-child(3){background:red}b{height:30px}</style><div style="display:grid">${img('')}<b></b><b></b></div>`,
  'a last child with round corners': `<style>div>:last-child{border-radius:50px}</style><div>${img('')}</div>`,
  'an outline inside the image': img('outline:6px solid blue;outline-offset:-12px'),
  'a named slot': `<div><template shadowrootmode="open"><slot name="a"></slot></template>${img('').replace('alt', 'slot="a" alt')}</div>`,
  'a zoomed image': img('zoom:1.25'),
  'a picture element that is passed itself': `<picture id="it"><img src="/photo.png" width="200"></picture>`,
  'a canvas': `<canvas id="it" width="100" height="50" style="width:200px;height:160px;object-fit:contain"></canvas>
    <script>const c=it.getContext('2d'),g=c.createLinearGradient(0,0,30,20);g.addColorStop(0,'red');g.addColorStop(1,'blue');c.fillStyle=g;c.fillRect(0,0,100,50)</script>`,

  'a repeated background': box(`background:${PHOTO}`),
  'background-size: cover': box(`background:${PHOTO} center/cover`),
  'background-size: contain with no-repeat': box(`background:${PHOTO} center/contain no-repeat`),
  'a four-value position': box(`background:tan ${PHOTO} right 10px bottom 20%/60% auto no-repeat`),
  'small tiles of a fractional size': box(`background:${PHOTO} 0 0/50px`),
  'repeat-x': box(`background:${PHOTO} 5px 50px repeat-x`),
  'space and round': box(`background:${PHOTO} 0 0/70px 50px space round`),
  'layers with gradients': box(
    `background:url(/shape.svg) 9px 9px repeat-y,radial-gradient(circle at 30% 40%,#f008,#0000 60%),conic-gradient(#00f4,#0f04,#00f4),${PHOTO} 0 0/cover`,
  ),
  'a blend mode': box(`background:linear-gradient(red,blue),${PHOTO};background-blend-mode:multiply`),
  'one view of an SVG file': box('background:url(/views.svg#right)'),
  'an important margin on every child': `<style>#it>*{margin:20px!important}</style>${box(`background:${PHOTO}`, '<p>a</p>')}`,
  'a scroll bar on the left': box(`background:${PHOTO};direction:rtl;overflow:auto`, TALL),
  'a see-through background': `<body style="background:gold">${box('background:url(/ghost.png)')}`,
  'origin, clip, border and radius': box(
    `background:${PHOTO} content-box padding-box;padding:12px;border:8px double #0008;border-radius:30px`,
  ),
  'an inset shadow': box(`background:${PHOTO};box-shadow:inset 0 0 20px #000,4px 4px red`),
  'children on top': box(
    `background:${PHOTO}`,
    '<p style="margin:0;width:40px;height:30px;background:red"></p><i style="position:absolute;right:0;top:0;width:20px;height:20px;background:blue"></i>',
  ),
  'a tint under the content': `<style>#it::before{content:'';position:absolute;inset:0;background:#0008;z-index:-1}</style>${box(`position:relative;isolation:isolate;background:${PHOTO}`)}`,
  'a flex box of its own': box(
    `background:${PHOTO};display:flex;gap:9px;justify-content:center;align-items:end`,
    '<b style="width:20px;height:20px;background:red"></b>',
  ),
  'a transformed background': box(`background:${PHOTO};transform:translate(30px,10px) rotate(90deg)`),
  'its own scrolling': `<div id="it" data-scroll style="width:200px;height:160px;border:5px solid;overflow:auto;background:${PHOTO}">${TALL}</div>`,
  'background-attachment: local': `<div id="it" data-scroll style="width:200px;height:160px;overflow:auto;background:${PHOTO} local">${TALL}</div>`,
  'background-attachment: fixed': `<html data-scroll>${box(`margin:50px 20px;background:linear-gradient(#f008,#0000),${PHOTO} center/cover fixed`)}${TALL}`,
  'a rounded box that clips': box(`background:${PHOTO};overflow:hidden;border:4px solid;border-radius:30px`),
  'a bordered box in a scaled parent': `<div style="scale:.5">${box('background:linear-gradient(red,blue);overflow:hidden;border:20px solid')}</div>`,
  'first and last children with no margins': `<style>#it>:first-child,#it>:last-child{margin:0;height:60px}</style><div id="it" style="background:${PHOTO}"><p></p><p style="height:9px"></p><p></p></div>`,
  'an inline link': `<p style="margin:70px 0;font-size:0"><a id="it" style="padding:60px;background:${PHOTO}"></a></p>`,
  'a custom element': box('background:url(/ghost.png)', '<template shadowrootmode="open"></template>'),
  'the root element': `<html id="it" style="background:${PHOTO} right bottom/cover fixed">`,
  'the body': `<html data-scroll><body id="it" style="background:${PHOTO} center">${TALL}`,
  'the body, scrolled sideways': `<html data-scroll="53"><body id="it" style="background:${PHOTO} center"><p style="width:900px">a</p>${TALL}`,
  'a body of fractional height': `<body id="it" style="height:150.5px;background:${PHOTO} bottom">`,
  'a body shorter than the window': `<body id="it" style="height:90px;background:linear-gradient(red,blue),${PHOTO}">`,

  'a photo that covers a hero': box(`width:291px;height:173px;${HERO}`),
  'an upright photo that covers a hero': box('background:url(/portrait.png) 30% 60%/cover no-repeat'),
  'a photo under a tint, on a white page wrapper': `<div style="background:#eee;padding:5px">${box(`background:linear-gradient(#0006,#0000),url(/landscape.png) top/cover`, '<h1>Lake</h1>')}</div>`,
  'a photo as an image': img('object-fit:cover', '/landscape.png'),
  'a photo served with a quoted charset': box(
    `background:url('/landscape.png?type=image/png;charset=%22utf-8%22') center/cover`,
  ),
  'a photo served with two types': box(`background:url('/landscape.png?type=image/png&type=image/png') center/cover`),
  'an image set with a missing candidate': box(
    'background:image-set(url(/photo.png) 1x, url(/photo-2x.png) 2x, url(/lost.png) 9x)',
  ),
  'min() and max() in a position': img('object-fit:none;object-position:min(30%, 11px) max(10px, 50%)'),
  'an SVG background with no size': box('background:url(/icon.svg) center no-repeat'),
  'a tint from an inset shadow': box(`${HERO};box-shadow:inset 0 0 0 999px #00f6`),
  'an important background': `<style>#it{${HERO}!important}</style>${box('')}`,
  'a background under a dashed border': box(`background:${PHOTO};border:9px dashed red`),
  'a fixed background on a transformed element': `<html data-scroll>${box(`margin-top:50px;${HERO} fixed;transform:translate(9px)`)}${TALL}`,
  'a fixed background in a transformed element': `<html data-scroll><div style="translate:9px">${box(`margin-top:50px;${HERO} fixed`)}</div>${TALL}`,
  'a fixed background in a layer of its own': `<html data-scroll><div style="transform:translate3d(30px,9px,0)">${box(`margin-top:50px;${HERO} fixed`)}</div>${TALL}`,
  'a menu that hangs over the next section': `${box(`height:110px;${HERO}`, `<div style="position:absolute;top:90px;z-index:1000;${RED};height:90px"></div>`)}<section style="position:relative;height:99px;background:gold"></section>`,
  'a menu in a positioned hero': `${box(`position:relative;height:110px;${HERO}`, `<div style="position:absolute;top:90px;z-index:1000;${RED};height:90px"></div>`)}<section style="position:relative;height:99px;background:gold"></section>`,
  'a menu in a hero on a coloured band': `<div style="background:pink">${box(`height:110px;${HERO}`, `<div style="position:relative;top:90px;z-index:1000;${RED};height:90px"></div>`)}</div><section style="position:relative;height:99px;background:gold"></section>`,
  'a header with no z-index over a hero': `<div style="background:#eee"><header style="position:absolute;${RED}"></header>${box(HERO)}</div>`,
  'a card that is pulled up over a hero': `${box(HERO)}<div style="margin-top:-20px;${RED}"></div>`,
  'a child behind the background': box(HERO, `<div style="position:absolute;z-index:-1;${RED};width:240px"></div>`),
  'a positioned box that scrolls': `<div id="it" data-scroll style="position:relative;width:200px;height:160px;border:5px solid;overflow:auto;${HERO}">${WORDS}${TALL}</div>`,
  'a dialog': `<dialog id="it" style="margin:9px;width:200px;height:150px;${HERO}">a</dialog><script>it.showModal()</script>`,
  'a table cell with a background': `<table><tr><td id="it" style="width:200px;height:160px;background:${PHOTO}">a</table>`,
  'a button': `<button id="it" style="width:200px;height:160px;border:0;${HERO}">a</button>`,
  'a badge on a white card': `<div style="position:relative;background:#eee"><b style="position:absolute;${RED}"></b>${img('')}</div>`,
  'text stacked over it in a coloured grid': `<div style="display:grid;background:#eee">${img('grid-area:1/1')}<h1 style="grid-area:1/1">Title</h1></div>`,
  'an image that is pulled down over a card': `${img('display:block;margin-bottom:-40px')}<div style="height:90px;background:red"></div>`,
  'an image that is centred by translate': img('position:absolute;left:50%;top:50%;translate:-50% -50%'),
  'an image in perspective': `<div style="perspective:400px">${img('transform:rotateY(20deg)')}</div>`,
  'an image in columns': `<div style="columns:2;column-gap:0;height:170px;column-fill:auto"><p style="height:165px;margin:0"></p>${img('display:block;width:140px')}</div>`,
  'an image in a popover': `<div popover="manual" id="tip">${img('')}</div><script>tip.showPopover()</script>`,
};

/** Pages that we cannot match, and the words with which the warning must say why. */
export const DECLINED = {
  'a card that clips, with a badge that escapes it': [
    `<section style="position:relative;padding:30px"><div style="overflow:hidden"><a>${img('height:120px')}</a><b style="position:absolute;top:0;right:0;${RED};height:20px"></b></div></section>`,
    /change the look of the page/,
  ],
  'an animated image': [img('', '/blinking.gif'), /animated.*still/],
  'an animated background': [box('background:url(/blinking.gif)'), /animated.*still/],
  'an image that is a popover': [
    `${img('').replace('alt', 'popover="manual" alt')}<script>it.showPopover()</script>`,
    /top layer/,
  ],
  'an image that must be an only child': [
    `<style>img:only-child{margin:20px}</style><div>${img('')}</div>`,
    /look of the page.*parent/,
  ],
  'an image that ignores its orientation': [img('image-orientation:none'), /image-orientation: none/],
  'a menu that no order of painting would spare': [
    `<div style="background:pink">${box(`height:110px;${HERO}`, `<div style="position:absolute;top:90px;z-index:9;${RED};height:90px"></div>`)}</div><section style="position:relative;height:99px;background:gold"></section>`,
    /position: relative/,
  ],
  'a form control': [`<textarea id="it" style="height:99px;background:url(/ghost.png)"></textarea>`, /<textarea>/],
  'a fieldset': [
    `<fieldset id="it" style="height:99px;background:${PHOTO}"><legend>a</legend></fieldset>`,
    /<fieldset>/,
  ],
  'a cell with collapsed borders': [
    `<table style="border-collapse:collapse"><tr><td id="it" style="border:9px solid;padding:50px;background:${PHOTO}"></table>`,
    /<td>/,
  ],
  'a link that wraps': [`<a id="it" style="background:${PHOTO}">${WORDS}</a>`, /split over lines.*inline-block/],
  'a border image that fills its box': [
    box(`background:${PHOTO};border:9px solid;border-image:url(/large.png) 9 fill`),
    /border-image-slice/,
  ],
  'a see-through background that is important': [
    `<style>#it{background:url(/ghost.png)!important}</style>${box('')}`,
    /!important/,
  ],
  'a see-through background under a dashed border': [
    box('background:url(/ghost.png);border:9px dashed'),
    /see-through border/,
  ],
  'a heading with a faded word': ['<h1 id="it">Lake <span style="opacity:0">Sea</span></h1>', /capture: content/],
  'a heading with a gradient word': [
    '<h1 id="it">Lake <span style="color:#0000;background:linear-gradient(red,blue) text">Sea</span></h1>',
    /capture: content/,
  ],
  'a heading with a shadow': ['<h1 id="it" style="text-shadow:2px 2px red">Lake</h1>', /capture: content/],
};

/** Where an engine differs from the others, by the layout's name. */
export const EXCEPTIONS = {
  // The seams of enlarged tiles, and a slanted edge, are filtered a little differently.
  chromium: {
    subpixelAtRatio2: [
      'the body',
      'the body, scrolled sideways',
      'a body of fractional height',
      'an image in perspective',
    ],
  },
  webkit: {
    declined: ['one view of an SVG file', 'a menu in a hero on a coloured band'],
    matched: ['a see-through background that is important'],
    subpixel: ['a bordered box in a scaled parent'],
  },
  firefox: { subpixel: ['space and round', 'one view of an SVG file', 'an image in perspective'] },
};
