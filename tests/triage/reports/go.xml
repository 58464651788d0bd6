<?xml version="1.0" encoding="UTF-8"?>
<!-- Written in the shape of go-junit-report 2, not by it. -->
<testsuites tests="6" errors="1" failures="4">
	<testsuite name="example.com/shop/cart" tests="5" failures="4" errors="0" id="0" time="0.012">
		<testcase name="TestEmpty" classname="example.com/shop/cart" time="0.000"></testcase>
		<testcase name="TestLoad" classname="example.com/shop/cart" time="0.001">
			<failure message="Failed"><![CDATA[    store_test.go:14: dial tcp 127.0.0.1:5432: connect: connection refused]]></failure>
		</testcase>
		<testcase name="TestSave" classname="example.com/shop/cart" time="0.001">
			<failure message="Failed"><![CDATA[    save_test.go:31: dial tcp 127.0.0.1:5432: connect: connection refused]]></failure>
		</testcase>
		<testcase name="TestTotal" classname="example.com/shop/cart" time="0.000">
			<failure message="Failed"><![CDATA[    cart_test.go:22: Total() = 10, want 20]]></failure>
		</testcase>
		<testcase name="TestFirst" classname="example.com/shop/cart" time="0.000">
			<failure message="Failed"><![CDATA[panic: runtime error: index out of range [0] with length 0 [recovered]

goroutine 21 [running]:
testing.tRunner.func1.2({0x52c9a0, 0xc000018108})
	/usr/local/go/src/testing/testing.go:1545 +0x238
panic({0x52c9a0?, 0xc000018108?})
	/usr/local/go/src/runtime/panic.go:914 +0x21f
example.com/shop/cart.First(...)
	/home/ci/shop/cart/cart.go:9
example.com/shop/cart.TestFirst(0x0?)
	/home/ci/shop/cart/cart_test.go:30 +0x15
created by testing.(*T).Run in goroutine 1
	/usr/local/go/src/testing/testing.go:1648 +0x3ad]]></failure>
		</testcase>
	</testsuite>
	<testsuite name="example.com/shop/tax" tests="1" failures="0" errors="1" id="1" time="0.000">
		<testcase name="[build failed]" classname="example.com/shop/tax" time="0.000">
			<error message="Build error"><![CDATA[tax/rate.go:7:9: undefined: lookup]]></error>
		</testcase>
	</testsuite>
</testsuites>
