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
