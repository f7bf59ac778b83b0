import type { ExampleFrame } from "../../protocol";
import { OnMat, Spread, Steps } from "../../table";
import "./example.css";

/** A worked example up to one of its frames: the cards, and the steps made so far. For a mat. */
export function Example({ frames, at }: { frames: ExampleFrame[]; at: number }) {
  const steps = frames.slice(0, at + 1).flatMap(({ step }) => step ?? []);
  return (
    <>
      <Spread cards={frames[at]?.cards ?? []} />
      <OnMat whole>
        <div class="example-steps">
          <Steps steps={steps} />
        </div>
      </OnMat>
    </>
  );
}
