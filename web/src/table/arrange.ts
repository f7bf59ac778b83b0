export interface Size {
  width: number;
  height: number;
}

/** A card's centre, from the centre of the space, and its width. */
export interface Spot {
  x: number;
  y: number;
  width: number;
}

/** The room that a card takes beside its own width, for a gap, and to be lifted in. */
const air = 0.14;
const fingerWidth = 44;

/** Lays out cards in the even rows that make them largest. `aspect` is height over width. */
export function arrange(count: number, aspect: number, space: Size, widest: number): Spot[] {
  const grids = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows);
    const column = space.width / columns;
    // The gaps give way before a card grows too narrow for a finger.
    const across = Math.max(column / (1 + air), Math.min(column, fingerWidth));
    const down = space.height / (rows * (aspect + air));
    return { columns, width: Math.min(across, down, widest) };
  });
  // A further row is used only if it makes the cards clearly larger.
  const { columns, width } = grids.reduce((best, grid) =>
    grid.width > best.width * 1.08 ? grid : best,
  );
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(width * (1 + air), space.width / columns);
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: ((at % columns) - (inRow - 1) / 2) * pitch,
      y: (row - (rows - 1) / 2) * width * (aspect + air),
      width,
    };
  });
}
