import "./card.css";
/**
 * A card or a tile, which fills the width that it is given. `picture` is SVG that src/draw has
 * made, and never a user's text. It is hidden from screen readers.
 */
export function Card({ picture }: { picture: string }) {
  return <span class="card" aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture }} />;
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
