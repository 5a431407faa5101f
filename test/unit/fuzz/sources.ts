/** A small test file in each language that is outlined. */
export const TEST_SOURCES = {
  'fare.test.ts': `import { describe, it } from 'vitest';
// AC1
describe.each([1, 2])('fare %s', (n: number) => {
  it.skip(\`is free for \${n}\`, async () => { expect(/a"/.test('b')).toBe(false); });
  /* REQ-1 */
  test('costs ' + n, () => assert.equal(<b>{n}</b>, 2));
});
`,
  'test_fare.py': `import pytest

class TestFare(Base):
    @pytest.mark.parametrize("n", [1, 2])
    async def test_free(self, n):
        """AC1: it is free."""
        assert fare(n) == 0  # REQ-1
`,
  'fare_test.go': `package fare

func TestFare(t *testing.T) {
	t.Run("is free", func(t *testing.T) {
		if Fare(\`30\`) != 0 { t.Fatal("paid") }
	})
}
`,
  'fare.rs': `mod tests {
    #[test]
    #[should_panic(expected = "paid")]
    pub async fn is_free<'a>() { assert_eq!(fare(r#"30"#), 0); }
}
`,
  'FareTest.java': `package hire;
public class FareTest extends Base {
  @Nested class Short {
    @Test @DisplayName("is free")
    public void isFree() throws Exception { assertEquals(0, fare(30)); }
  }
}
`,
  'FareTests.cs': `namespace Hire;
public class FareTests {
  [Theory, InlineData(1)]
  public async Task<int> IsFree(int n) => Assert.Equal(0, Fare(n));
}
`,
  'fare_spec.rb': `RSpec.describe Fare, 'short' do
  it "is free for #{n}" do
    expect(fare(<<~TEXT)).to eq 0
      30
    TEXT
  end
  def test_paid
    assert_equal 2, fare(31)
  end
end
`,
  'FareTest.php': `<?php
class FareTest extends TestCase {
  /** @test */
  #[Test]
  public function isFree(): void { $this->assertSame(0, fare(30)); }
}
it('is paid', fn () => expect(fare(31))->toBe(2));
`,
  'fare.feature': `@AC1
Feature: Fare
  Rule: Short rides
    Scenario Outline: Free for <n>
      Given a ride of <n>
      Then it is free
      Examples:
        | n |
        | 1 |
`,
};
