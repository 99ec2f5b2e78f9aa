module example {
    requires org.fakefur.core;
}
