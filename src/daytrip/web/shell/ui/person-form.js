// Saying who someone is: a name, a face, and little one, child or grown-up.

import { t } from "../../text/index.js";
import { serverStatus } from "../net/registry.js";
import { AGES, addPerson, family, people, personNamed } from "../people.js";
import { sheet } from "./controls.js";
import { h, loadStyle } from "./dom.js";
import { draw } from "./draw.js";
import { FACE_NAMES, face, figure } from "./faces.js";
import { icon } from "./icons.js";
import { sound } from "./sound.js";

/** @import { Age, Person } from "../people.js" */
/** @import { Looks } from "./faces.js" */

/** @type {Promise<unknown> | undefined} */
let styles;

/** For whatever is drawn from here. */
export function personStyles() {
  styles ??= loadStyle(new URL("person-form.css", import.meta.url));
  return styles;
}

/**
 * A radio button that is a picture.
 * @param {string} group
 * @param {string} label
 * @param {Element} picture
 * @param {boolean} checked
 * @param {() => void} pick
 */
function pictureRadio(group, label, picture, checked, pick) {
  const onchange = () => {
    sound("pop");
    pick();
  };
  const radio = h("input", { type: "radio", name: group, checked, required: true, onchange });
  return h("label", { class: "picture-radio" }, radio, picture, h("span", {}, label));
}

/** One face at three heights. @param {Looks} looks @param {(age: Age) => void} pick */
export function ageChoice(looks, pick, question = t("shell.age")) {
  const radios = AGES.map((age) => {
    const chosen = age === looks.age;
    const drawn = figure({ ...looks, age }, "#35b6d4", chosen ? "cheer" : "calm");
    const radio = pictureRadio("age", t(`shell.age.${age}`), drawn, chosen, () => pick(age));
    radio.append(h("small", {}, t(`shell.age.${age}.means`)));
    return radio;
  });
  return h("fieldset", { class: "ages" }, h("legend", {}, question), radios);
}

/**
 * The whole form. Its button gives the person, who is added unless the name is known already.
 * @param {(person: Person) => void} done
 * @param {{name?: string, age?: Age, worn?: number[], label?: string, placeholder?: string}} [options]
 *   the name and age to begin with, faces that others have, and the button's and the field's words
 */
export async function personForm(done, options = {}) {
  const { name = "", age, placeholder, label = t("shell.done") } = options;
  const [{ limits }] = await Promise.all([serverStatus(), personStyles()]);
  const others = [...family().map((person) => person.face), ...(options.worn ?? [])];
  const worn = others.map((number) => number % FACE_NAMES.length);
  // The first to be named takes over the guest's passport, whose picture they may know.
  const guest = family().length ? undefined : people()[0];
  const unworn = FACE_NAMES.findIndex((_, number) => !worn.includes(number));
  /** @type {{face: number, age?: Age}} */
  const looks = { face: (guest?.face ?? Math.max(unworn, 0)) % FACE_NAMES.length, age };
  const typed = { required: true, pattern: ".*\\S.*", autofocus: true, autocomplete: "off" };
  const field = h("input", { value: name, placeholder, maxlength: limits.name, ...typed });
  const pictures = h("div", { class: "person-looks" });

  /** @param {Partial<typeof looks>} [change] */
  function show(change) {
    Object.assign(looks, change);
    const faces = FACE_NAMES.map((animal, number) => {
      const pick = () => show({ face: number });
      const words = t(`shell.face.${animal}`);
      const drawn = face({ ...looks, face: number });
      return pictureRadio("face", words, drawn, number === looks.face, pick);
    });
    draw(
      pictures,
      h("fieldset", { class: "faces" }, h("legend", {}, t("shell.face")), faces),
      ageChoice(looks, (age) => show({ age })),
    );
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const known = personNamed(field.value);
    // Typing a sister's name by mistake must not change her face or her age.
    done(known?.age ? known : addPerson({ name: field.value, ...looks }));
  };
  show();
  return h(
    "form",
    { class: "person-form", onsubmit },
    h("label", { class: "field" }, h("span", {}, t("shell.name")), field),
    pictures,
    h("button", { class: "button primary big" }, icon("check"), label),
  );
}

/**
 * Undefined if the sheet is closed.
 * @param {string} [title]
 * @param {Parameters<typeof personForm>[1]} [options]
 * @returns {Promise<Person | undefined>}
 */
export async function askForPerson(title = t("shell.family.add"), options = {}) {
  /** @type {Person | undefined} */
  let person;
  const form = await personForm((given) => {
    person = given;
    dialog.close();
  }, options);
  const dialog = sheet(title, form);
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return person;
}
