from zsim.runner.parts import Chunk, missing


def test_a_new_run_is_cut_at_fixed_game_numbers():
    assert missing([], cells=1, games=5001) == [(0, 0, 2500), (0, 2500, 5000), (0, 5000, 5001)]


def test_only_the_gaps_are_missing():
    done = [Chunk(0, 0, 100), Chunk(0, 2500, 2600), Chunk(2, 0, 2500), Chunk(2, 2500, 3000)]
    assert missing(done, cells=3, games=3000) == [
        (0, 100, 2500),
        (0, 2600, 3000),
        (1, 0, 2500),
        (1, 2500, 3000),
    ]


def test_names_sort_as_rows_do():
    chunks = [Chunk(2, 7500, 10_000), Chunk(2, 10_000, 12_500), Chunk(10, 0, 2500)]
    assert sorted(chunks, key=lambda chunk: chunk.file_name) == chunks
