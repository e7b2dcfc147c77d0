def test_a_little_one_is_set_up_by_face_and_offered_few_cards(tablets):
    zoe = tablets().install().open("new/goofy")
    zoe.button("Add a name").click()
    zoe.introduce("Zoë", "Little one").button("Start").click()
    zoe.wait_to_be_asked()
    assert zoe.page.inner_text(".head-start") == "+8"
    assert 1 <= zoe.page.locator(".g-held .target").count() <= 3
