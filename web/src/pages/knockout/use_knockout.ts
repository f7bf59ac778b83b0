import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../host";
import { language } from "../../i18n";
import type { Knockout, KnockoutRequest, KnockoutScreen } from "../../protocol";
import { keep, keptWith } from "../../shell";

const name = "knockout";

export const keepKnockout = (knockout: Knockout) => keep(name, knockout);

/** Carries an order out on the knockout in the store, and gives null if there is none. */
export async function orderKnockout(
  order: Partial<KnockoutRequest> = {},
): Promise<KnockoutScreen | null> {
  const knockout = (await keptWith(name)).get(name) as Knockout | undefined;
  if (!knockout) return null;
  const screen = await ask("knockout.show", { ...order, knockout });
  if (order.order) await keepKnockout(screen.knockout);
  return screen;
}

export type Order = (order: KnockoutRequest["order"], more?: Partial<KnockoutRequest>) => void;

/** The screen is undefined until the store has answered. It shows only what has been saved. */
export function useKnockout() {
  const [state, setState] = useState<{ screen?: KnockoutScreen | null; error?: string }>({});
  const queue = useRef(Promise.resolve());
  const send = (request: Partial<KnockoutRequest>) => {
    queue.current = queue.current
      .then(() => orderKnockout(request))
      .then(
        (screen) => setState({ screen }),
        ({ message }) => setState(({ screen = null }) => ({ screen, error: message })),
      );
  };
  useLayoutEffect(() => send({}), [language()]);
  const order: Order = (kind, more) => send({ order: kind, ...more });
  return { ...state, order };
}
