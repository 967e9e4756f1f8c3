import { type Setting, setStage } from "../../scenes/index.ts";
import type { Look } from "../../ui/look.ts";
import type { Beat, SceneBlock } from "../../work/lesson.ts";
import { fillFrom } from "../lesson/fill.ts";
import type { Fill } from "../lesson/markdown.ts";
import { type Awaiting, Results } from "../lesson/results.ts";

type Staging = Pick<SceneBlock, "scene" | "cases">;

/** The stages of one scene: as each beat sets it, and as the reader has left it. */
export class StageSettings {
  readonly #block: Staging;
  readonly #fixed: Results<Setting>;
  readonly #touched = new Map<string, { stage: string; changes: string; setting?: Setting }>();
  readonly #redraw: () => void;

  constructor(block: Staging, redraw: () => void) {
    this.#block = block;
    this.#fixed = new Results(redraw);
    this.#redraw = redraw;
  }

  /** It grows whenever a figure of some beat may have become known. */
  get arrivals(): number {
    return this.#fixed.arrivals;
  }

  isFor({ scene, cases }: Staging): boolean {
    return scene === this.#block.scene && cases === this.#block.cases;
  }

  #set(stage: string, changes: string): Promise<Setting> {
    return setStage(this.#block.scene, stage, changes, this.#block.cases);
  }

  fixed(stage: string, changes = ""): Awaiting<Setting> {
    return this.#fixed.get(`${stage} ${changes}`, () => this.#set(stage, changes));
  }

  live({ id }: Beat, stage: string): Awaiting<Setting> {
    const touched = this.#touched.get(id);
    return touched?.stage === stage && touched.setting
      ? { value: touched.setting }
      : this.fixed(stage);
  }

  /** Resolves to the new setting, unless a later touch has overtaken this one. */
  async touch({ id }: Beat, stage: string, changes: string): Promise<Setting | undefined> {
    const before = this.#touched.get(id);
    const isSameStage = before?.stage === stage;
    if (isSameStage && before.changes === changes) return undefined;
    const touched = { ...(isSameStage && before), stage, changes };
    this.#touched.set(id, touched);
    const setting = await this.#set(stage, changes);
    if (this.#touched.get(id) !== touched) return undefined;
    touched.setting = setting;
    this.#redraw();
    return setting;
  }

  /** Lets go of what the reader has changed. */
  forget({ id }: Beat): void {
    this.#touched.delete(id);
  }

  fill(look: Look, beat: Beat, stage = beat.stage): Fill {
    return fillFrom(look, (changes) => {
      const setting =
        changes === undefined ? this.live(beat, stage) : this.fixed(beat.stage, changes);
      return setting && "value" in setting ? { value: setting.value.facts } : setting;
    });
  }
}
