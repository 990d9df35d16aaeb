// Drawing a maze at one moment. Between whole minutes Joe glides and flames grow.

const LARGEST_SQUARE = 64;
const SMALLEST_SQUARE = 12; // in pixels; below it, shapes cannot be told apart
const CLOSE_SQUARE = 26;
const TALLEST_VIEW = 380;
const OUTSIDE = 0.75; // squares of room around the maze, for Joe to step out into
const MARGIN = 12; // and pixels beyond that, since he is never drawn small

// A flame in a square of side 1.
const FLAME =
  "M.52 .14C.56 .34 .76 .42 .76 .62A.26 .25 0 0 1 .24 .62C.24 .5 .3 .44 .35 .37" +
  "C.37 .45 .4 .48 .43 .49C.41 .35 .44 .23 .52 .14Z";

/** Returns the side of a square when a whole maze fits a width. */
const fittedSquare = (maze, width) =>
  Math.min(
    LARGEST_SQUARE,
    (width - 2 * MARGIN) / (maze.cols + 2 * OUTSIDE),
    (TALLEST_VIEW - 2 * MARGIN) / (maze.rows + 2 * OUTSIDE),
  );

function coloursOf(canvas) {
  const style = getComputedStyle(canvas);
  const names = ["wall", "floor", "burnt", "flame", "joe", "reach", "faint", "card"];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

/** Returns the middle of Joe's square, as column and row, at a whole minute. */
function joeAtMinute({ rows, cols, route, fate }, minute) {
  const at = route[Math.min(minute, route.length - 1)];
  const [x, y] = [(at % cols) + 0.5, Math.floor(at / cols) + 0.5];
  if (fate !== "out" || minute < route.length) return [x, y];
  if (y < 1) return [x, y - 1];
  if (y > rows - 1) return [x, y + 1];
  return [x < 1 ? x - 1 : x + 1, y];
}

function joeAt(maze, time) {
  const [from, to] = [joeAtMinute(maze, Math.floor(time)), joeAtMinute(maze, Math.ceil(time))];
  return from.map((start, axis) => start + (to[axis] - start) * (time % 1));
}

/** Draws the whole maze in a width or, if close, the part of it around Joe. */
function drawMaze(canvas, maze, time, width, close) {
  const side = close ? CLOSE_SQUARE : fittedSquare(maze, width);
  const height = clamp((maze.rows + 2 * OUTSIDE) * side + 2 * MARGIN, 72, TALLEST_VIEW);
  const density = devicePixelRatio;
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  canvas.style.height = `${height}px`;

  const joe = joeAt(maze, time);
  const origin = (pixels, squares, focus) => {
    const seen = pixels / side;
    return seen >= squares + 2 * OUTSIDE ? (squares - seen) / 2 : clamp(focus - seen / 2, -1, squares + 1 - seen);
  };
  const [left, top] = [origin(width, maze.cols, joe[0]), origin(height, maze.rows, joe[1])];
  // From here on the unit is one square.
  const pen = canvas.getContext("2d");
  pen.scale(side * density, side * density);
  pen.translate(-left, -top);

  const colours = coloursOf(canvas);
  if (side < SMALLEST_SQUARE) {
    drawPixels(pen, colours, maze, time, side);
  } else {
    const steps = [];
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(maze.rows, top + height / side); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(maze.cols, left + width / side); x++) {
        drawSquare(pen, colours, maze, time, x, y, side);
        steps.push(maze.joe[y * maze.cols + x]);
      }
    }
    if (maze.fate === "out") drawRoute(pen, colours, maze, time, steps.filter(isMinute));
  }
  const burnt = maze.fate === "caught" && maze.fire[maze.route[0]] <= time;
  if (!burnt) drawJoe(pen, colours, joe, Math.max(0.32, 8 / side));
}

function drawSquare(pen, colours, maze, time, x, y, side) {
  const at = y * maze.cols + x;
  const ignites = maze.fire[at];
  const tile = (colour) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(0.025, 0.025, 0.95, 0.95, 0.1);
    pen.fill();
  };
  pen.save();
  pen.translate(x, y);
  if (ignites === WALL) {
    tile(colours.wall);
  } else {
    const reached = maze.fate !== "out" && maze.joe[at] <= time;
    tile(reached ? colours.reach : colours.floor);
    if (reached) disc(pen, colours.joe, 0.5, 0.5, 0.1);
    const digits = String(ignites).length;
    if (ignites !== NEVER && ignites > time && side >= 14 + 4 * digits) {
      write(pen, colours.faint, String(ignites), "left", 0.1, 0.22, Math.max(0.22, 9 / side));
    }
    const grown = clamp(2 * (time - ignites) + 1, 0, 1);
    if (grown > 0) {
      pen.globalAlpha = grown;
      tile(colours.burnt);
      pen.transform(grown, 0, 0, grown, (1 - grown) / 2, (1 - grown) / 2);
      pen.fillStyle = colours.flame;
      pen.fill(new Path2D(FLAME));
    }
  }
  pen.restore();
}

/** Draws the steps of Joe's route that start at these minutes: a line behind him, and dots ahead. */
function drawRoute(pen, colours, maze, time, steps) {
  Object.assign(pen, { strokeStyle: colours.joe, lineWidth: 0.09, lineCap: "round" });
  const stroke = (from, to, dashes) => {
    pen.setLineDash(dashes);
    pen.beginPath();
    pen.moveTo(...joeAt(maze, from));
    pen.lineTo(...joeAt(maze, to));
    pen.stroke();
  };
  for (const minute of steps) {
    if (time < minute + 1) stroke(minute + 1, minute, [0, 0.25]);
    if (time > minute) stroke(minute, Math.min(time, minute + 1), []);
  }
}

/** Draws a pixel for each square, which is quick enough for a million of them. */
function drawPixels(pen, colours, maze, time, side) {
  const { rows, cols, fire, joe } = maze;
  maze.picture ??= { image: new ImageData(cols, rows), canvas: new OffscreenCanvas(cols, rows) };
  const { image, canvas } = maze.picture;
  const pixel = (hex) =>
    new Uint32Array(Uint8Array.of(...hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)), 255).buffer)[0];
  const [wall, floor, flame, trail] = [colours.wall, colours.floor, colours.flame, colours.joe].map(pixel);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = fire[at] === WALL ? wall : fire[at] <= time ? flame : joe[at] <= time ? trail : floor;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = side < 2;
  pen.imageSmoothingQuality = "medium";
  // A maze of one row or one column would be thinner than a pixel.
  const [wide, high] = [Math.max(cols, 6 / side), Math.max(rows, 6 / side)];
  pen.drawImage(canvas, (cols - wide) / 2, (rows - high) / 2, wide, high);
}

function drawJoe(pen, colours, [x, y], radius) {
  disc(pen, colours.card, x, y, radius * 1.14);
  disc(pen, colours.joe, x, y, radius);
  write(pen, colours.card, "J", "center", x, y, radius * 1.2);
}

function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function write(pen, colour, text, textAlign, x, y, size) {
  // Browsers round a font's size, so it is scaled down from a large one.
  const drawn = 32;
  pen.save();
  pen.transform(size / drawn, 0, 0, size / drawn, x, y);
  Object.assign(pen, {
    fillStyle: colour,
    font: `600 ${drawn}px system-ui, sans-serif`,
    textAlign,
    textBaseline: "middle",
  });
  pen.fillText(text, 0, 0);
  pen.restore();
}
