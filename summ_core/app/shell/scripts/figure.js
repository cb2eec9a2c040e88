// Saves a figure for slides. The page has already laid it out,
// so its boxes and lines of text are copied into a plain SVG, which the PNG is then drawn from.
const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const SHARPNESS = 2; // pixels of the PNG to one of the page
const LONGEST_SIDE = 16000; // browsers refuse a larger canvas
const PAINTS = ["fill", "stroke"];
const STYLES = ["opacity", "fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray",
                "font-size", "font-weight", "text-anchor", "overflow"];

async function saveFigure(figure, kind) {
  const text = new XMLSerializer().serializeToString(drawing(figure));
  const file = kind === "png" ? await asPng(text) : new Blob([text], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.download = `${figure.ariaLabel.toLowerCase().match(/[\p{L}\p{N}]+/gu).join("-")}.${kind}`;
  link.href = URL.createObjectURL(file);
  link.click();
}

function drawing(figure) {
  const folded = figure.querySelectorAll("details:not([open])");
  const showAll = (wanted) => {
    figure.classList.toggle("whole", wanted); // with its title and question, and nothing scrolled away
    folded.forEach((key) => (key.open = wanted));
  };
  showAll(true);
  const { x, y, width, height } = figure.getBoundingClientRect();
  const frame = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const svg = made("svg", {
    width: frame.width, height: frame.height, viewBox: Object.values(frame).join(" "),
    "font-family": "'Source Sans Pro', Calibri, Arial, sans-serif",
  });
  svg.append(made("rect", { ...frame, ...paint("fill", getComputedStyle(figure).backgroundColor) }), ...shapes(figure));
  showAll(false);
  return svg;
}

function shapes(element) {
  const style = getComputedStyle(element);
  if (style.display === "none" || element.matches("style, button, select")) return [];
  const { x, y, width, height } = element.getBoundingClientRect();
  if (element instanceof SVGSVGElement) return [withAttributes(styledCopy(element), { x, y, width, height })];
  const rx = Math.min(parseFloat(style.borderRadius) || 0, height / 2);
  const [left, right, top, bottom] = ["Left", "Right", "Top", "Bottom"].map((side) => parseFloat(style[`border${side}Width`]));
  const boxes = [
    [{ x, y, width, height, rx }, style.backgroundColor],
    [{ x, y, width: left, height }, style.borderLeftColor],
    [{ x: x + width - right, y, width: right, height }, style.borderRightColor],
    [{ x, y, width, height: top }, style.borderTopColor],
    [{ x, y: y + height - bottom, width, height: bottom }, style.borderBottomColor],
  ].map(([box, colour]) => ({ ...box, ...paint("fill", colour) }));
  const seen = boxes.filter((box) => box.width && box.height && box["fill-opacity"]);
  const inside = [...element.childNodes].flatMap((node) =>
    node instanceof Element ? shapes(node) : node instanceof Text ? lines(node, style, { right: x + width, bottom: y + height }) : []);
  return [...seen.map((box) => made("rect", box)), ...inside];
}

// Each line is held to its length on the page, so that another font cannot make lines collide.
function lines(node, style, { right, bottom }) {
  const upright = style.writingMode.startsWith("horizontal");
  const [range, found] = [new Range(), []];
  let start = 0;
  for (const { index, 0: letter } of node.data.matchAll(/\S/gu)) {
    range.setStart(node, start);
    range.setEnd(node, index + letter.length);
    if (style.overflow === "hidden" && range.getBoundingClientRect().right > right + 1) {
      if (found.length) found.at(-1)[0] += "…";
      break;
    }
    if (!found.length || range.getClientRects().length > 1) range.setStart(node, (start = index));
    else found.pop();
    found.push([range.toString(), range.getBoundingClientRect()]);
  }
  const inSight = ([, box]) => style.overflow !== "hidden" || box.y + box.height / 2 < bottom;
  return found.filter(inSight).map(([words, box]) => {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const text = made("text", {
      x, y: y + 0.33 * parseFloat(style.fontSize), "text-anchor": "middle",
      textLength: upright ? box.width : box.height, lengthAdjust: "spacingAndGlyphs",
      transform: `rotate(${upright ? 0 : -90} ${x} ${y})`,
      "font-size": style.fontSize, "font-weight": style.fontWeight, ...paint("fill", style.color),
    });
    text.textContent = words.replace(/[\0-\x1f]/g, " "); // which XML does not allow
    return text;
  });
}

// A drawing takes its looks from the page's style sheet, which the file will not have.
function styledCopy(element) {
  const [copy, style] = [element.cloneNode(), getComputedStyle(element)];
  copy.removeAttribute("style");
  if (style.display === "none") return copy;
  for (const name of STYLES) copy.setAttribute(name, style.getPropertyValue(name));
  for (const name of PAINTS) withAttributes(copy, paint(name, style[name], style[`${name}Opacity`]));
  for (const node of element.childNodes) copy.append(node instanceof Element ? styledCopy(node) : node.cloneNode());
  return copy;
}

// Slide programs know rgb() and an opacity, but not the browser's color(srgb …).
function paint(name, colour, opacity = 1) {
  const numbers = colour.match(/[\d.]+(e-\d+)?/g)?.map(Number);
  if (!numbers) return { [name]: "none" };
  const channels = numbers.slice(0, 3).map((n) => Math.round(colour.startsWith("color") ? 255 * n : n));
  return { [name]: `rgb(${channels})`, [`${name}-opacity`]: opacity * (numbers[3] ?? 1) };
}

function made(tag, attributes) {
  return withAttributes(document.createElementNS(SVG, tag), attributes);
}

function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

async function asPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(SHARPNESS, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(scale * image.width, scale * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
