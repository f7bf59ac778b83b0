import type { ComponentChildren, FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/**
 * Draws again only when its props, which must be plain data, have changed. It must read nothing
 * else. A tap changes little, and comparing the rest of the table would take most of its time.
 */
export function memo<Props>(draw: (props: Props) => ComponentChildren): FunctionComponent<Props> {
  return (props) => useMemo(() => draw(props), [JSON.stringify(props)]);
}
