package io.sifang.e2e;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectClasses;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests on small stacks of their own, which they break or rearrange. */
@Suite
@SelectPackages("io.sifang.e2e.faults")
@SelectClasses(RearrangedWarehousesIT.class)
@IncludeClassNamePatterns(".*IT")
class BreakableSuite {}
