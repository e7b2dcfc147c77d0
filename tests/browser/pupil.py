"""A scripted player who cannot read or hear, and only does what a pointing hand shows."""

# Words keep their room, so that the page is laid out as ever.
HIDE_TEXT = """addEventListener("DOMContentLoaded", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent } text { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
})"""

# Where the fingertip of a hand at rest is and, if it carries something, where to. Or "over".
GESTURE = """() => {
  if (document.querySelector('.bar[data-state="over"]')) return "over";
  const hand = [...document.querySelectorAll(".pointing-hand")].find((it) => it.checkVisibility());
  const pointer = hand?.closest(".pointer");
  if (!hand || pointer?.getAnimations().length) return null;
  if (pointer) return [pointer.getBoundingClientRect()].map(({ x, y }) => [x, y]);
  const pose = hand.parentElement.parentElement;
  const way = ["--x", "--y"].map((name) => parseFloat(pose.style.getPropertyValue(name)));
  return (hand.closest(".toy-carry") ? [[0, 0], way] : [[0, 0]])
    .map((point) => new DOMPoint(...point).matrixTransform(pose.getScreenCTM()))
    .map(({ x, y }) => [x, y]);
}"""


def gesture(visitor):
    """Wait for a hand. None once the game is over."""
    points = visitor.page.wait_for_function(GESTURE, polling=50).json_value()
    return None if points == "over" else points


def copy(visitor, points):
    if len(points) == 1:
        visitor.tap(*points[0])
    else:
        mouse = visitor.page.mouse
        mouse.move(*points[0])
        mouse.down()
        mouse.move(*points[1], steps=4)
        mouse.up()
    # The hand looks for its next place ten times a second.
    visitor.page.evaluate("new Promise((looked) => setTimeout(looked, 100))")


def follow_the_hand(visitor, until=lambda: False, most_gestures=400):
    for _ in range(most_gestures):
        if not (points := gesture(visitor)) or until():
            return
        copy(visitor, points)
    raise AssertionError(f"The hand leads nowhere: {visitor.prompt.text_content()}")
