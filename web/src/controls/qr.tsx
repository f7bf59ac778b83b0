import "./qr.css";

const quietZone = 4;

const outlineOf = (rows: string[]): string =>
  rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map(
        ({ index, 0: run }) =>
          `M${index + quietZone} ${y + quietZone}h${run.length}v1h-${run.length}z`,
      ),
    )
    .join("");

/** `rows` are of `0` and `1`. `--qr-size` sets its width. */
export function QrCode({ rows, label, link }: { rows: string[]; label: string; link: string }) {
  const side = rows.length + 2 * quietZone;
  return (
    <svg class="qr" role="img" aria-label={label} data-link={link} viewBox={`0 0 ${side} ${side}`}>
      <path d={outlineOf(rows)} />
    </svg>
  );
}

/** A PNG, which any chat program takes. */
export function qrPicture(rows: string[]): Promise<Blob | null> {
  const scale = 10;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = (rows.length + 2 * quietZone) * scale;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = "#000";
    pen.scale(scale, scale);
    pen.fill(new Path2D(outlineOf(rows)));
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
