"""A scripted player who cannot read or hear, and only taps where a pointing hand points."""

# Words keep their room, so that the page is laid out as ever.
HIDE_TEXT = """addEventListener("DOMContentLoaded", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent; text-shadow: none } text { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
})"""

# The fingertip of a hand that has come to rest, or "over". A hand's beckoning is left out.
FINGERTIP = """() => {
  if (document.querySelector('.bar[data-state="over"]')) return "over";
  const hand = [...document.querySelectorAll(".pointing-hand")].find((it) => it.checkVisibility());
  const pointer = hand?.closest(".pointer");
  if (!hand || pointer?.getAnimations().length) return null;
  const { x, y } = pointer?.getBoundingClientRect()
    ?? new DOMPoint().matrixTransform(hand.parentElement.parentElement.getScreenCTM());
  return [x, y];
}"""


def fingertip(visitor):
    """Wait for a hand. None once the game is over."""
    spot = visitor.page.wait_for_function(FINGERTIP, polling=50).json_value()
    return None if spot == "over" else spot


def follow_the_hand(visitor, until=lambda: False, most_taps=400):
    for _ in range(most_taps):
        if not (spot := fingertip(visitor)) or until():
            return
        visitor.tap(*spot)
        visitor.page.evaluate("new Promise((looked) => setTimeout(looked, 100))")
    raise AssertionError(f"The hand leads nowhere: {visitor.prompt.text_content()}")
