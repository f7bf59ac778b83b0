import "./card.css";
/**
 * A card or a tile, which fills the width that it is given. `picture` is SVG that src/draw has
 * made, and never a user's text. Without a label it is hidden from screen readers.
 */
export function Card({ picture, label }: { picture: string; label?: string }) {
  return (
    <span
      class="card"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dangerouslySetInnerHTML={{ __html: picture }}
    />
  );
}

/** A row of small cards on felt of the nearest hue. */
export function Hand({ pictures, label }: { pictures: readonly string[]; label: string }) {
  return (
    <div class="hand" role="img" aria-label={label}>
      {pictures.map((picture, at) => (
        <Card key={at} picture={picture} />
      ))}
    </div>
  );
}
