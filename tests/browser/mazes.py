"""A visitor's hands on Alice's labyrinth."""

ON_SCREEN = """(svg, [column, row]) => {
  const { x, y } = new DOMPoint(100 * column, 100 * row).matrixTransform(svg.getScreenCTM());
  return [x, y];
}"""


def on_screen(page, square):
    return page.eval_on_selector(".maze .camera > svg", ON_SCREEN, list(square))


def drag(visitor, *squares):
    """One finger through these squares."""
    screen = visitor.context.new_cdp_session(visitor.page)
    for n, square in enumerate(squares):
        x, y = on_screen(visitor.page, square)
        touch = {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        screen.send("Input.dispatchTouchEvent", touch)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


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
