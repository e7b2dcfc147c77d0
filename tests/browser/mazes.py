"""A visitor's hands on Alice's labyrinth."""

import time

ON_SCREEN = """(svg, [column, row]) => {
  const { x, y } = new DOMPoint(100 * column, 100 * row).matrixTransform(svg.getScreenCTM());
  return [x, y];
}"""


def on_screen(page, square):
    return page.eval_on_selector(".maze .camera > svg", ON_SCREEN, list(square))


def drag(visitor, *squares):
    """One finger through these squares in a flick, however busy the machine is."""
    screen = visitor.context.new_cdp_session(visitor.page)
    points = [[dict(zip("xy", on_screen(visitor.page, at), strict=True))] for at in squares]
    kinds = ["touchStart", *["touchMove"] * (len(squares) - 1), "touchEnd"]
    began = time.time()
    for n, (kind, fingers) in enumerate(zip(kinds, [*points, []], strict=True)):
        touch = {"type": kind, "touchPoints": fingers, "timestamp": began + n * 0.008}
        screen.send("Input.dispatchTouchEvent", touch)


LED = ".maze .ring[data-move]"


def be_led_to_the_end(page):
    """Take each ring that is offered, the Rabbit's first, until the toy box shows a result."""
    for _ in range(8):
        offered = page.wait_for_selector(f"{LED}, .toy-result")
        if not offered.get_attribute("data-move"):
            return
        offered.press("Enter")
        offered.wait_for_element_state("hidden")
    raise AssertionError("Alice walked on for ever.")
