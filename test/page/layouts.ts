// Pages on which the water must line up with the browser's own drawing. Each has one element with the id `it`.

const img = (style, src = '/photo.png') =>
  `<img id="it" alt="" src="${src}" style="width:200px;height:160px;${style}">`;
const box = (style, inside = '') => `<div id="it" style="width:200px;height:160px;${style}">${inside}</div>`;
const PHOTO = 'url(/photo.png)';
const TALL = '<div style="height:400px"></div>';

export const LAYOUTS = {
  'an image in a line of text': 'Before <img id="it" src="/photo.png"> after',
  'an image at a fractional place and size': img('margin:0.3px 0.6px;width:200.4px;height:150.7px'),
  'a large image made small': img('', '/large.png'),
  'a transparent image on a colour': img('background:gold', '/ghost.png'),
  'an SVG image': img('', '/shape.svg'),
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
  'a canvas': `<canvas id="it" width="100" height="50" style="width:200px;height:160px;object-fit:contain"></canvas>
    <script>const c=it.getContext('2d'),g=c.createLinearGradient(0,0,30,20);g.addColorStop(0,'red');g.addColorStop(1,'blue');c.fillStyle=g;c.fillRect(0,0,100,50)</script>`,

  'a repeated background': box(`background:${PHOTO}`),
  'background-size: cover': box(`background:${PHOTO} center/cover`),
  'background-size: contain with no-repeat': box(`background:${PHOTO} center/contain no-repeat`),
  'a four-value position': box(`background:tan ${PHOTO} right 10px bottom 20%/60% auto no-repeat`),
  'repeat-x': box(`background:${PHOTO} 5px 50px repeat-x`),
  'space and round': box(`background:${PHOTO} 0 0/70px 50px space round`),
  'layers with gradients': box(
    `background:url(/shape.svg) 9px 9px repeat-y,radial-gradient(circle at 30% 40%,#f008,#0000 60%),conic-gradient(#00f4,#0f04,#00f4),${PHOTO} 0 0/cover`,
  ),
  'a blend mode': box(`background:linear-gradient(red,blue),${PHOTO};background-blend-mode:multiply`),
  'a see-through background': `<body style="background:gold">${box('background:url(/ghost.png)')}`,
  'origin, clip, border and radius': box(
    `background:${PHOTO} content-box padding-box;padding:12px;border:8px double #0008;border-radius:30px`,
  ),
  'an inset shadow': box(`background:${PHOTO};box-shadow:inset 0 0 20px #000,4px 4px red`),
  'children on top': box(
    `background:${PHOTO}`,
    '<p style="margin:0;width:40px;height:30px;background:red"></p><i style="position:absolute;right:0;top:0;width:20px;height:20px;background:blue"></i>',
  ),
  'a flex box of its own': box(
    `background:${PHOTO};display:flex;gap:9px;justify-content:center;align-items:end`,
    '<b style="width:20px;height:20px;background:red"></b>',
  ),
  'a transformed background': box(`background:${PHOTO};transform:translate(30px,10px) rotate(90deg)`),
  'its own scrolling': `<div id="it" data-scroll style="width:200px;height:160px;border:5px solid;overflow:auto;background:${PHOTO}">${TALL}</div>`,
  'background-attachment: local': `<div id="it" data-scroll style="width:200px;height:160px;overflow:auto;background:${PHOTO} local">${TALL}</div>`,
  'background-attachment: fixed': `<html data-scroll>${box(`margin:50px 20px;background:linear-gradient(#f008,#0000),${PHOTO} center/cover fixed`)}${TALL}`,
  'a rounded box that clips': box(`background:${PHOTO};overflow:hidden;border:4px solid;border-radius:30px`),
  'the root element': `<html id="it" style="background:${PHOTO} right bottom/cover fixed">`,
  'the body': `<html data-scroll><body id="it" style="background:${PHOTO} center">${TALL}`,
  'a body shorter than the window': `<body id="it" style="height:90px;background:linear-gradient(red,blue),${PHOTO}">`,
};
